// Times one solver in a process of its own, and prints the figures as JSON. The boards come on standard input.
// It is plain JavaScript so that no TypeScript loader adds to the memory measured.
//   node probe.mjs '{"size": "4x4", "tables": "small", "metric": "moves"}'    or    '{"baseline": "PATH"}'
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const { baseline, size = '4x4', cpu, ...options } = JSON.parse(process.argv[2]);
const boards = readFileSync(0, 'utf8').split('\n').filter(Boolean);

function now() {
  if (!cpu) return performance.now();
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function setUp() {
  if (baseline) return (await import(pathToFileURL(baseline).href)).makeSolver().solve;
  const { applyMoves, isSolved, parseBoard, scramble, solve } = await import('../../dist/index.js');
  // A board near its goal would be solved without the tables.
  await solve(scramble(size), { ...options, timeLimitMs: 0 });
  return async (board) => {
    const { moves, optimal, atLeast, nodes } = await solve(board, options);
    if (!optimal || !isSolved(applyMoves(parseBoard(board), moves))) throw new Error(`Not solved optimally: ${board}`);
    const length = moves.filter((move, at) => options.metric !== 'slides' || move !== moves[at - 1]).length;
    if (length !== atLeast) throw new Error(`The bound is not the length: ${board}`);
    return { length, nodes };
  };
}

const start = now();
const solve = await setUp();
const ready = now();
const results = [];
for (const board of boards) results.push(await solve(board));

console.log(
  JSON.stringify({
    setUpMs: ready - start,
    searchMs: now() - ready,
    nodes: results.reduce((sum, { nodes }) => sum + nodes, 0),
    lengths: results.map(({ length }) => length),
    megabytes: (process.resourceUsage().maxRSS * 1024) / 1e6,
  }),
);
