const SHARED = ['puzzle', 'game', 'scoring', 'solver', 'coach', 'api'];

/** The folders of src/ that each folder may import, besides itself. */
const MAY_IMPORT = {
  puzzle: [],
  game: ['puzzle'],
  scoring: ['game', 'puzzle'],
  solver: ['puzzle'],
  coach: ['solver', 'game', 'puzzle'],
  api: ['scoring', 'game', 'puzzle'],
  server: ['api', 'scoring', 'game', 'puzzle'],
  terminal: SHARED,
  web: SHARED,
  cli: [...SHARED, 'server', 'terminal'],
};

const portable = { path: `^src/(${[...SHARED, 'web'].join('|')})/`, pathNot: '^src/solver/node/' };

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
      name: `${folder}-imports`,
      from: { path: `^src/${folder}/` },
      to: { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})/` },
    })),
    { name: 'no-node-solver', from: portable, to: { path: '^src/solver/node/' } },
    { name: 'no-node-apis', from: portable, to: { dependencyTypes: ['core'] } },
    { name: 'no-cycles', from: {}, to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } } },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: {
    exclude: '\\.test\\.ts$',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
  },
};
