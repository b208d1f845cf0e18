import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/find-browser.ts';

export default defineConfig({
  testDir: 'test/browser',
  fullyParallel: true,
  workers: process.env.BROWSER_WORKERS ? Number(process.env.BROWSER_WORKERS) : 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous, because no test measures speed: a busy machine must not fail one.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: launchOptions(),
    // The offline tests let the service worker in. Elsewhere it would only download the whole site again.
    serviceWorkers: 'block',
    // With no GPU, motion and a large window are most of a test's cost. A test that is about either asks for it.
    reducedMotion: 'reduce',
    viewport: { width: 900, height: 640 },
  },
});
