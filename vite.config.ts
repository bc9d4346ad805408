import { defineConfig, type ViteUserConfig } from 'vitest/config';

/** Both builds bundle their libraries, so both carry the libraries' licences. */
const license = { fileName: 'third-party-licenses.md' };

const page: ViteUserConfig = {
  base: './',
  build: {
    outDir: 'dist/page',
    license,
    // Phaser is most of the download and changes least, so it is cached, and measured, by itself.
    rolldownOptions: {
      output: {
        codeSplitting: { groups: [{ name: 'phaser', test: /node_modules[\\/]phaser[\\/]/ }] },
      },
    },
    chunkSizeWarningLimit: 2000,
  },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
};

/** One file with everything in it, so that installing the package installs nothing else. */
const bin: ViteUserConfig = {
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node20',
    license,
    rolldownOptions: { output: { entryFileNames: 'snakes.js' } },
  },
};

export default defineConfig(({ mode }) => (mode === 'cli' ? bin : page));
