import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    include: mode === 'package' ? ['test/package.check.ts'] : ['src/**/*.test.ts', 'test/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    // Generous, because no test measures speed: a busy machine must not fail one.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
