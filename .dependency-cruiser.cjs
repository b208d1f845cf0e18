const SHARED = ['puzzle', 'game', 'scoring', 'solver', 'riddles', 'coach', 'api', 'reading', 'library'];

/** The folders of src/ that each folder may import, besides itself and `words`. */
const MAY_IMPORT = {
  words: [],
  puzzle: [],
  game: ['puzzle'],
  scoring: ['game', 'puzzle'],
  solver: ['puzzle'],
  riddles: ['solver', 'game', 'puzzle'],
  coach: ['riddles', 'solver', 'game', 'puzzle'],
  api: ['scoring', 'game', 'puzzle'],
  reading: ['game', 'puzzle'],
  library: ['coach', 'riddles', 'solver', 'puzzle'],
  server: ['api', 'scoring', 'game', 'puzzle'],
  terminal: SHARED,
  web: SHARED,
  cli: [...SHARED, 'server', 'terminal'],
};

/** The floors of src/web, lowest first. A folder imports only from lower floors, and no view imports another. */
const WEB_FLOORS = [
  ['platform', 'i18n'],
  ['store'],
  ['profile', 'engine'],
  ['ui'],
  ['board', 'chart', 'net', 'sharing'],
  ['pictures', 'settings', 'standings'],
  ['live', 'playback'],
  ['current', 'hints'],
  ['classroom', 'riddles'],
  ['views/[^/]+'],
  ['keeping'],
  ['shell'],
];

const floorRules = WEB_FLOORS.map((folders, floor) => ({
  name: `web-floor-${floor}`,
  from: { path: `^src/web/(${folders.join('|')})/` },
  to: { path: '^src/web/', pathNot: `^src/web/(${['$1', ...WEB_FLOORS.slice(0, floor).flat()].join('|')})/` },
}));

const portable = { path: `^src/(${[...SHARED, 'web'].join('|')})/`, pathNot: '^src/solver/node/' };

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
      name: `${folder}-imports`,
      from: { path: `^src/${folder}/` },
      to: { path: '^src/', pathNot: `^src/(${[folder, 'words', ...allowed].join('|')})/` },
    })),
    ...floorRules,
    {
      name: 'web-folder-needs-a-floor',
      from: {},
      to: { path: '^src/web/', pathNot: `^src/web/(${WEB_FLOORS.flat().join('|')})/` },
    },
    { name: 'no-node-solver', from: portable, to: { path: '^src/solver/node/' } },
    { name: 'no-node-apis', from: portable, to: { dependencyTypes: ['core'] } },
    { name: 'no-cycles', from: {}, to: { circular: true } },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: {
    exclude: '\\.test\\.ts$',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
  },
};
