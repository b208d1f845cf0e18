import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    // Generous, because no test measures speed: a busy machine must not fail one.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
