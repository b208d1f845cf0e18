import fc from 'fast-check';
import { expect, test } from 'vitest';
import { historyFile, madeSolve, madeSolves } from '../../../../../test/support/speed-history.ts';
import { HistoryError } from './check.ts';
import { csvFile, csvLine } from './csv.ts';
import { jsonFile, jsonLine, readExport } from './json.ts';

const VERSION_1 = `{"format":"shuffle-speed-history","version":1,"solves":[
{"id":"a1","at":1700000000000,"size":"3x3","mode":"relay","boards":2,"dnf":false,"timeMs":1750,"moves":5,"slides":4,"games":[{"board":"1 2 3/0 4 5/7 8 6","moves":"L2U","times":[0,0,400]},{"board":"0 1/3 2","moves":"LU","times":[1100,1350]}]},
{"id":"b2","at":1700000060000,"size":"2x2","mode":"blindfold","boards":1,"dnf":true,"timeMs":0,"moves":1,"slides":1,"games":[{"board":"0 1/3 2","moves":"U","times":[0]}]}
]}
`;
const [RELAY, ABANDONED] = JSON.parse(VERSION_1).solves;

const read = async (content) => (await readExport(new Blob([content]))).solves;
const withGame = (change) => ({ ...ABANDONED, games: [{ ...ABANDONED.games[0], ...change }] });

test('a version 1 file opens whole, and is written back as version 2', async () => {
  expect(jsonFile((await read(VERSION_1)).map(jsonLine))).toBe(VERSION_1.replace('"version":1', '"version":2'));
  expect(await read(`\ufeff${VERSION_1}`)).toEqual([RELAY, ABANDONED]);
});

test.each([0, 300])('an export of %i solves reads back', async (count) => {
  const solves = madeSolves(count);
  expect(await read(jsonFile(solves.map(jsonLine)))).toEqual(solves);
});

test('sessions and notes read back', async () => {
  const sessions = [{ id: 'e', at: 3, name: 'Évening "x"', renamed: 4, into: '-', closed: 9 }];
  const solves = [{ ...RELAY, session: 'e', moved: 5, note: '</b>\n', noted: 6 }];
  expect(await readExport(new Blob([jsonFile(solves.map(jsonLine), sessions)]))).toEqual({ sessions, solves });
});

test.each([
  [' \n', 'is empty'],
  ['date_utc,size\r\n', 'is not JSON'],
  [VERSION_1.slice(0, 200), 'cut short'],
  ['null', 'not a Shuffle history'],
  ['{"session1":[]}', 'not a Shuffle history'],
  [VERSION_1.replace('"version":1', '"version":3'), 'newer release'],
  [VERSION_1.replace('"version":1,', ''), '“version”'],
  [historyFile({}), '“solves”'],
  [jsonFile([], [{ id: 'a', at: 0, name: 'x'.repeat(41) }]), '“sessions”'],
])('a bad file names its cause: %#', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test.each([
  [null, '“id”'],
  [{ ...RELAY, id: '=1+1' }, '“id”'],
  [{ ...RELAY, at: 1e16 }, '“at”'],
  [{ ...RELAY, note: 'x'.repeat(201) }, '“note”'],
  [{ ...RELAY, session: '<b>' }, '“session”'],
  [{ ...RELAY, size: '30x30' }, 'each side must be from 2 to 20'],
  [{ ...RELAY, mode: 'constructor' }, '“mode”'],
  [{ ...RELAY, boards: 3 }, '“boards”'],
  [{ ...RELAY, mode: 'marathon', boards: 1e9 }, '“boards”'],
  [{ ...RELAY, games: [] }, '“games”'],
  [{ ...RELAY, games: RELAY.games.toReversed() }, '“board”'],
  [{ ...RELAY, games: [{ ...RELAY.games[0], moves: 'L2D' }, RELAY.games[1]] }, '“games”'],
  [{ ...RELAY, games: [RELAY.games[0]] }, '“dnf” does not agree'],
  [{ ...RELAY, timeMs: 1 }, '“timeMs” does not agree'],
  [withGame({ board: '0 3/1 2' }), 'unsolvable'],
  [withGame({ moves: 'R' }), 'Move 1 \\(R\\) is illegal'],
  [withGame({ moves: '', times: [] }), '“moves”'],
  [withGame({ moves: 'UD', times: [5, 4] }), '“times”'],
  [withGame({ times: ['0'] }), '“times”'],
  [withGame({ times: [] }), '“times”'],
])('a bad solve is named with its fault: %#', async (solve, cause) => {
  await expect(read(historyFile([RELAY, solve]))).rejects.toThrow(
    new RegExp(`^Solve 2 in the file is wrong. .*${cause}`),
  );
});

test('whatever a field holds, the file is read or refused in words', async () => {
  const fields = fc.constantFrom(...Object.keys(ABANDONED), ...Object.keys(ABANDONED.games[0]));
  await fc.assert(
    fc.asyncProperty(fields, fc.jsonValue(), async (field, value) => {
      const solve = field in ABANDONED ? { ...ABANDONED, [field]: value } : withGame({ [field]: value });
      const outcome = await read(historyFile([solve])).catch((error) => error);
      expect(outcome).toBeInstanceOf(outcome instanceof Error ? HistoryError : Array);
    }),
    { numRuns: 500 },
  );
});

test('the CSV has a row for each solve, with no figures for a DNF', () => {
  expect(csvFile([csvLine(RELAY, 'Mine'), csvLine(ABANDONED, 'Mine')]).split('\r\n')).toEqual([
    'date_utc,size,mode,boards,result,time_ms,moves,slides,scramble,solution,session,note',
    '2023-11-14 22:13:20,3x3,relay,2,solved,1750,5,4,1 2 3/0 4 5/7 8 6 | 0 1/3 2,L2U | LU,"Mine",',
    '2023-11-14 22:14:20,2x2,blindfold,1,DNF,,,,0 1/3 2,U,"Mine",',
    '',
  ]);
});

test('of an imported file’s text only the note reaches the CSV, and it stays text', async () => {
  const odd = { ...withGame({ board: '"0",1\n3,2', moves: '\t,u;' }), id: '-2-3', size: ' 2 ', note: '=1,"é"' };
  const line = csvLine((await read(historyFile([odd])))[0], '');
  expect(line).toBe(`${csvLine(ABANDONED, '')}"'=1,""é"""`);
  expect(csvFile([line])).toMatch(/^\ufeffdate_utc/);
});

test('a solution too long for a spreadsheet’s cell is left out', () => {
  expect(csvLine(madeSolve({ id: 'a', at: 0, timeMs: 1e7, moves: 40_000 }), '')).toMatch(/,40000,\d+,[\d /]+,,,$/);
});
