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
  ['platform'],
  ['store'],
  ['profile', 'engine'],
  ['ui'],
  ['board', 'chart', 'net', 'sharing'],
  ['pictures', 'settings', 'standings'],
  ['live', 'playback'],
  ['current', 'hints', 'riddles'],
  ['classroom'],
  ['views/[^/]+'],
  ['keeping'],
  ['shell', 'embed'],
];

/** The floors of src/server. The files beside these folders are below or above them all. */
const SERVER_FLOORS = [
  ['calendar.ts', 'random.ts'],
  ['database'],
  ['http'],
  ['players', 'pictures', 'daily', 'copies'],
  ['standings', 'photos'],
  ['attempts', 'groups'],
  ['races', 'classes'],
  ['live'],
  ['accounts'],
  ['app.ts', 'export.ts', 'housekeeping.ts'],
];

function floorRules(root, floors) {
  const inside = (names) => `^src/${root}/(${names.join('|')})(/|$)`;
  return [
    ...floors.map((names, floor) => ({
      name: `${root}-floor-${floor}`,
      from: { path: inside(names) },
      to: { path: `^src/${root}/`, pathNot: inside(['$1', ...floors.slice(0, floor).flat()]) },
    })),
    { name: `${root}-folder-needs-a-floor`, from: {}, to: { path: `^src/${root}/`, pathNot: inside(floors.flat()) } },
  ];
}

const portable = { path: `^src/(${[...SHARED, 'web'].join('|')})/`, pathNot: '^src/solver/node/' };

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
      name: `${folder}-imports`,
      from: { path: `^src/${folder}/` },
      to: { path: '^src/', pathNot: `^src/(${[folder, 'words', ...allowed].join('|')})/` },
    })),
    ...floorRules('web', WEB_FLOORS),
    ...floorRules('server', SERVER_FLOORS),
    {
      // That file reads any player's stores, locked or not.
      name: 'stores-through-the-profile',
      from: { pathNot: '^src/web/(store|profile|keeping)/' },
      to: { path: '^src/web/store/stores\\.ts$', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'embed-keeps-nothing',
      from: { path: '^src/web/embed/(board|riddle|puzzle)' },
      to: { path: '^src/web/(store/|net/|platform/storage)', reachable: true },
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
