import { expect, test } from 'vitest';
import { memoryStore, steppingHost, testHost } from '../../test/support/solver.ts';
import { parseBoard, parseSize } from '../puzzle/index.ts';
import { createSolver } from './index.ts';

/** Just too far from its goal to be solved without tables. */
const BOARD = parseBoard('2 3 11/1 6 0/4 7 5/8 10 9');
const NAME = 'tables-v2-3x4.bin';

/** Solves on a new solver, and returns the progress of table building. */
async function buildProgress(store) {
  const shares = [];
  const onProgress = (progress) => progress.kind === 'tables' && shares.push(progress.done);
  const { moves } = await createSolver({ ...testHost, store }).solve(BOARD, { onProgress });
  expect(moves).toHaveLength(22);
  return shares;
}

async function filledStore() {
  const store = memoryStore();
  await buildProgress(store);
  return store;
}

test('tables are built once, with progress from 0 to 1, and then loaded', async () => {
  const store = memoryStore();
  const shares = await buildProgress(store);
  expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
  expect(shares.length).toBeGreaterThan(5);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([...store.files.keys()]).toEqual([NAME]);
  expect(await buildProgress(store)).toEqual([]);
});

test('a change to what a table file holds needs a new format version', async () => {
  const bytes = (await filledStore()).files.get(NAME);
  expect([bytes.length, new Int32Array(bytes.buffer)[0]]).toMatchInlineSnapshot(`
    [
      597268,
      -508183903,
    ]
  `);
});

const flipped = (bytes, at) => bytes.with(at, bytes.at(at) ^ 0x80);

test.each([
  ['a changed checksum', (bytes) => flipped(bytes, 0)],
  ['a changed header', (bytes) => flipped(bytes, 9)],
  ['a changed last byte', (bytes) => flipped(bytes, -1)],
  ['a missing end', (bytes) => bytes.slice(0, -4)],
  ['an odd length', (bytes) => bytes.slice(0, 1001)],
  ['only zeros', (bytes) => new Uint8Array(bytes.length)],
  ['nothing in it', () => new Uint8Array(0)],
])('a stored file with %s is rebuilt', async (_, damage) => {
  const store = await filledStore();
  const intact = store.files.get(NAME);
  store.files.set(NAME, damage(intact));
  expect(await buildProgress(store)).toContain(1);
  expect(Buffer.compare(store.files.get(NAME), intact)).toBe(0);
});

test("another size's file under this name is rebuilt", async () => {
  const store = memoryStore();
  await createSolver({ ...testHost, store }).prepare(parseSize('2x6'));
  store.files.set(NAME, store.files.get('tables-v2-2x6.bin'));
  expect(await buildProgress(store)).toContain(1);
});

test('a store that fails is no obstacle', async () => {
  const fail = () => Promise.reject(new Error('quota'));
  expect(await buildProgress({ load: fail, save: fail })).toContain(1);
});

test('an abort stops a build, and the next callers share what is left of it', async () => {
  let allocations = 0;
  const allocate = (length) => {
    allocations++;
    return new ArrayBuffer(length);
  };
  const solver = createSolver({ ...steppingHost(5), allocate });
  const controller = new AbortController();
  const onProgress = ({ done }) => done > 0.3 && controller.abort('enough');
  await expect(solver.prepare(BOARD, { signal: controller.signal, onProgress })).rejects.toBe('enough');
  const shares = [];
  const resume = () => solver.prepare(BOARD, { onProgress: ({ done }) => shares.push(done) });
  await Promise.all([resume(), resume()]);
  expect(shares[0]).toBeGreaterThan(0.3);
  expect(shares[0]).toBeLessThan(1);
  expect(allocations).toBe(1);
});

test('a build that ran out of memory is tried again', async () => {
  const outcomes = [Number.MAX_SAFE_INTEGER];
  const solver = createSolver({ ...testHost, allocate: (length) => new ArrayBuffer(outcomes.pop() ?? length) });
  await expect(solver.solve(BOARD)).rejects.toThrow(RangeError);
  expect((await solver.solve(BOARD)).optimal).toBe(true);
});
