import { readFileSync } from 'node:fs';
import { transformWithOxc } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig, type Plugin, type ViteUserConfig } from 'vitest/config';

/** Both builds bundle their libraries, so both carry the libraries' licences. */
const license = { fileName: 'third-party-licenses.md' };

const TYPEFACES = ['oxanium', 'space-grotesk'];

const typefaceLicenses = (): string =>
  TYPEFACES.map((name) =>
    readFileSync(new URL(`node_modules/@fontsource/${name}/LICENSE`, import.meta.url), 'utf8'),
  ).join('\n');

/** Vite lists only the licences of scripts, and the typefaces' licence must travel with them too. */
const withTypefaceLicenses: Plugin = {
  name: 'typeface-licenses',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'typeface-licenses.txt', source: typefaceLicenses() });
  },
};

/** As a module the crash handler would be merged into the bundle, whose failure it has to report. */
const withCrashHandler: Plugin = {
  name: 'crash-handler',
  async transformIndexHtml() {
    const source = readFileSync(new URL('src/controls/common/crash.ts', import.meta.url), 'utf8');
    const { code } = await transformWithOxc(source, 'crash.ts');
    return [{ tag: 'script', children: code, injectTo: 'head' }];
  },
};

/** Names the one file, and moves into it what would lie beside it: the icon and the licences. */
const asOneFile: Plugin = {
  name: 'one-file',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const take = (pattern: RegExp): string => {
        const name = Object.keys(bundle).find((key) => pattern.test(key)) as string;
        const { source } = bundle[name] as { source: string | Uint8Array };
        Reflect.deleteProperty(bundle, name);
        return Buffer.from(source).toString();
      };
      const icon = `data:image/svg+xml;base64,${btoa(take(/^icon/))}`;
      const licenses = `${take(/licenses\.md$/)}\n${typefaceLicenses()}`.replaceAll('-->', '');
      const html = take(/html$/).replace(/\.\/icon-[\w-]+\.svg/, icon);
      this.emitFile({
        type: 'asset',
        fileName: 'snakes.html',
        source: `${html}<!--\n${licenses}-->\n`,
      });
    },
  },
};

const LONG_TESTS = 'tests/**/*.long.test.ts';
const REPORT_TEST = 'tests/report.test.ts';
/** It only catches a hang. On a busy machine the longest test takes over two minutes. */
const TIMEOUT_MS = 360_000;

/** The test files that `vitest --project NAME` runs. */
const suite = (name: string, files: string, exclude: string[] = []): ViteUserConfig => ({
  test: { name, include: [files], exclude, testTimeout: TIMEOUT_MS, hookTimeout: TIMEOUT_MS },
});

const page: ViteUserConfig = {
  base: './',
  plugins: [withCrashHandler, withTypefaceLicenses],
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
  test: {
    // By default one core is left idle, which on a small machine is half of them.
    maxWorkers: '100%',
    projects: [
      suite('quick', 'tests/**/*.test.ts', [LONG_TESTS, REPORT_TEST]),
      suite('long', LONG_TESTS),
      suite('report', REPORT_TEST),
    ],
  },
};

/** The whole game as `dist/snakes.html`, which plays from a disk and asks for nothing else. */
const single: ViteUserConfig = {
  plugins: [withCrashHandler, viteSingleFile(), asOneFile],
  build: { outDir: 'dist', emptyOutDir: false, license },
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

const BY_MODE: Record<string, ViteUserConfig> = { single, cli: bin, bench };

export default defineConfig(({ mode }) => BY_MODE[mode] ?? page);
