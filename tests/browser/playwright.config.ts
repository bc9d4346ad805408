import { defineConfig } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium';

export default defineConfig({
  projects: [
    { name: 'chromium', testMatch: '*.spec.ts' },
    { name: 'engines', testMatch: '*.smoke.ts' },
  ],
  globalSetup: './serve.ts',
  outputDir: '../../test-results',
  reporter: 'list',
  // Without a graphics card one page keeps a core busy, so the limits are generous.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 45_000 },
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1100, height: 640 },
    // With it a paused canvas is still, so pictures can be compared.
    contextOptions: { reducedMotion: 'reduce' },
  },
});
