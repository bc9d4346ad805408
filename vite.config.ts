import { defineConfig } from 'vitest/config';

export default defineConfig({
  base: './',
  build: { outDir: 'dist/page' },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000 },
});
