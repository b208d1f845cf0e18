import { availableParallelism } from 'node:os';
import { defineConfig, type TestProjectConfiguration } from 'vitest/config';
import { words } from './scripts/words/compile.ts';

/** The slow checks that are no part of `npm test`, each run as `vitest --mode NAME`. */
const CHECKS = ['package', 'deploy', 'engines'];

const common = {
  setupFiles: ['test/support/seed.ts'],
  // Generous, because no test measures speed: a busy machine must not fail one.
  testTimeout: 180_000,
  hookTimeout: 120_000,
};

const inProjects = {
  ...common,
  // No test reaches a public host, and reading these certificates is most of the start of each process.
  env: { NODE_EXTRA_CA_CERTS: '' },
  isolate: false,
  tags: [{ name: 'slow', description: 'It takes over half a second, so `npm run test:quick` leaves it out.' }],
};

/** `npm run test:quick` leaves out what needs a build or a database. */
const projectsOf = (isQuick: boolean): TestProjectConfiguration[] => [
  {
    test: {
      ...inProjects,
      name: 'core',
      include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
      exclude: ['src/web/**', ...(isQuick ? ['src/server/**', 'test/**'] : [])],
      globalSetup: ['test/support/shared-postgres.ts'],
      // Node loads the source itself, once for each worker. Through Vite every call between modules is a slow getter.
      execArgv: ['--import', 'tsx'],
      server: { deps: { external: [/\/src\/.*(?<!\.test)\.ts$/] } },
    },
  },
  // These stub the browser's globals, so each file gets modules of its own, which only Vite can give.
  {
    test: {
      ...inProjects,
      name: 'web',
      include: ['src/web/**/*.test.ts'],
      setupFiles: [...common.setupFiles, 'test/support/page-stores.ts'],
    },
  },
];

// More than the cores, because many tests wait for a timer or a disk.
const maxWorkers = availableParallelism() + 2;

export default defineConfig(({ mode }) => ({
  plugins: [words],
  test: {
    reporters: 'minimal',
    ...(CHECKS.includes(mode)
      ? { ...common, include: [`test/${mode}.check.ts`] }
      : { projects: projectsOf(mode === 'quick'), maxWorkers }),
  },
}));
