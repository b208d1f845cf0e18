// Times one solver in a process of its own, and prints the figures as JSON. The 4×4 boards come on standard input.
// It is plain JavaScript so that no TypeScript loader adds to the memory measured.
//   node probe.mjs small | large | baseline PATH
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const [kind, baselinePath] = process.argv.slice(2);
const boards = readFileSync(0, 'utf8').split('\n').filter(Boolean);

async function setUp() {
  if (kind === 'baseline') return (await import(pathToFileURL(baselinePath).href)).makeSolver().solve;
  const { applyMoves, isSolved, parseBoard, solve } = await import('../../dist/index.js');
  await solve('1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15', { tables: kind });
  return async (board) => {
    const { moves, optimal, nodes } = await solve(board, { tables: kind });
    if (!optimal || !isSolved(applyMoves(parseBoard(board), moves))) throw new Error(`Not solved optimally: ${board}`);
    return { length: moves.length, nodes };
  };
}

const start = performance.now();
const solve = await setUp();
const ready = performance.now();
const results = [];
for (const board of boards) results.push(await solve(board));

console.log(
  JSON.stringify({
    setUpMs: ready - start,
    searchMs: performance.now() - ready,
    nodes: results.reduce((sum, { nodes }) => sum + nodes, 0),
    lengths: results.map(({ length }) => length),
    megabytes: (process.resourceUsage().maxRSS * 1024) / 1e6,
  }),
);
