import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/find-browser.ts';

// No test reaches a public host, and reading these certificates slows the start of each worker and server.
process.env.NODE_EXTRA_CA_CERTS = '';

const launch = launchOptions();

export default defineConfig({
  testDir: 'test/browser',
  fullyParallel: true,
  workers: Number(process.env.BROWSER_WORKERS ?? Math.min(availableParallelism(), 8)),
  forbidOnly: Boolean(process.env.CI),
  reporter: 'dot',
  // Generous, because no test measures speed: a busy machine must not fail one.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    // With no GPU, a process for it only adds messages.
    launchOptions: { ...launch, args: [...launch.args, '--disable-gpu', '--in-process-gpu'] },
    // The offline tests let the service worker in. Elsewhere it would only download the whole site again.
    serviceWorkers: 'block',
    // With no GPU, motion and a large window are most of a test's cost. A test that is about either asks for it.
    reducedMotion: 'reduce',
    viewport: { width: 900, height: 640 },
  },
});
