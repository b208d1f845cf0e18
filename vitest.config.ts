import { availableParallelism } from 'node:os';
import { defineConfig, type TestProjectConfiguration } from 'vitest/config';
import { words } from './scripts/words/compile.ts';

/** The slow checks that are no part of `npm test`, each run as `vitest --mode NAME`. */
const CHECKS = ['package', 'deploy', 'engines'];

// No test reaches a public host, and reading these certificates is most of the start of each child process.
const offline = { NODE_EXTRA_CA_CERTS: '' };

const common = {
  setupFiles: ['test/support/seed.ts'],
  // Generous, because no test measures speed: a busy machine must not fail one.
  testTimeout: 180_000,
  hookTimeout: 120_000,
};

const projects: TestProjectConfiguration[] = [
  {
    test: {
      ...common,
      name: 'core',
      env: offline,
      include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
      exclude: ['src/web/**'],
      globalSetup: ['test/support/shared-postgres.ts'],
      // Node loads the source itself, once for each worker. Through Vite every call between modules is a slow getter.
      isolate: false,
      execArgv: ['--import', 'tsx'],
      server: { deps: { external: [/\/src\/.*(?<!\.test)\.ts$/] } },
    },
  },
  // These stub the browser's globals, so each file needs modules of its own.
  {
    test: {
      ...common,
      name: 'web',
      env: offline,
      isolate: false,
      include: ['src/web/**/*.test.ts'],
      setupFiles: [...common.setupFiles, 'test/support/page-stores.ts'],
    },
  },
];

// One more than the cores, because many tests wait for a timer or a disk.
const maxWorkers = availableParallelism() + 1;

export default defineConfig(({ mode }) => ({
  plugins: [words],
  test: CHECKS.includes(mode) ? { ...common, include: [`test/${mode}.check.ts`] } : { projects, maxWorkers },
}));
