import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin, type ViteUserConfig } from 'vitest/config';

/** Both builds bundle their libraries, so both carry the libraries' licences. */
const license = { fileName: 'third-party-licenses.md' };

const TYPEFACES = ['oxanium', 'space-grotesk'];

/** Vite lists only the licences of scripts, and the typefaces' licence must travel with them too. */
const typefaceLicenses: Plugin = {
  name: 'typeface-licenses',
  generateBundle() {
    const texts = TYPEFACES.map((name) =>
      readFileSync(
        new URL(`node_modules/@fontsource-variable/${name}/LICENSE`, import.meta.url),
        'utf8',
      ),
    );
    this.emitFile({ type: 'asset', fileName: 'typeface-licenses.txt', source: texts.join('\n') });
  },
};

const page: ViteUserConfig = {
  base: './',
  plugins: [typefaceLicenses],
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

/** Benchmarks are bundled as the game is, since running from source adds a cost to every closure. */
const bench: ViteUserConfig = {
  publicDir: false,
  build: { ssr: 'tests/bench/run.ts', outDir: 'node_modules/.cache/bench' },
};

const BY_MODE: Record<string, ViteUserConfig> = { cli: bin, bench };

export default defineConfig(({ mode }) => BY_MODE[mode] ?? page);
