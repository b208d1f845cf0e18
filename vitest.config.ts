import { defineConfig } from 'vitest/config';
import { words } from './scripts/words/plugin.ts';

export default defineConfig(({ mode }) => ({
  plugins: [words],
  test: {
    include: ['package', 'deploy', 'engines'].includes(mode)
      ? [`test/${mode}.check.ts`]
      : ['src/**/*.test.ts', 'test/**/*.test.ts'],
    globalSetup: ['test/support/shared-postgres.ts'],
    setupFiles: ['test/support/seed.ts'],
    // Generous, because no test measures speed: a busy machine must not fail one.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
