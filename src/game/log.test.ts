import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS, parseBoard } from '../puzzle/index.ts';
import { eventsOf, formatLog, hasMovesOf, newGame, parseLog, reduce, replayLog } from './index.ts';

const START = parseBoard('8 2 0/4 6 1/3 7 5');
const SEEDED = { seed: 23 };

const action = fc.oneof(
  fc.record({
    type: fc.constant('slide'),
    direction: fc.constantFrom(...DIRECTIONS),
    count: fc.constantFrom(1, 2, 19),
  }),
  fc.record({ type: fc.constantFrom('undo', 'pause', 'resume', 'hint') }),
);
const events = fc
  .array(fc.tuple(action, fc.oneof(fc.nat(40), fc.nat(2 ** 31 - 1))), { size: 'medium' })
  .map((steps) => {
    let at = 0;
    return steps.map(([each, gap]) => ({ ...each, at: (at += gap) }));
  });

test('stored text keeps its meaning', () => {
  expect(parseLog('p0.2R5kZHaPzzC')).toEqual([
    { type: 'slide', direction: 'R', count: 2, at: 900 },
    { type: 'undo', at: 1100 },
    { type: 'hint', at: 1100 },
    { type: 'pause', at: 1110 },
    { type: 'resume', at: 2405 },
  ]);
});

test('any game comes back exactly, with what can be undone, its pauses and its hints', () => {
  fc.assert(
    fc.property(events, (all) => {
      expect(parseLog(formatLog(all))).toEqual(all);
      const game = all.reduce((before, event) => reduce(before, event), newGame(START));
      expect(replayLog(START, formatLog(eventsOf(game)))).toEqual(game);
    }),
    SEEDED,
  );
});

test('a log can be written piece by piece', () => {
  fc.assert(
    fc.property(events, fc.nat(), (all, seed) => {
      const cut = seed % (all.length + 1);
      expect(formatLog(all.slice(0, cut)) + formatLog(all.slice(cut), all[cut - 1]?.at)).toBe(formatLog(all));
    }),
    SEEDED,
  );
});

test('a log that is cut short or damaged gives the events before the damage', () => {
  fc.assert(
    fc.property(events, fc.nat(), (all, seed) => {
      const log = formatLog(all);
      const whole = log.slice(0, seed % (log.length + 1));
      expect(parseLog(`${whole}?${log}`)).toEqual(all.slice(0, whole.match(/[A-Z]/g)?.length ?? 0));
    }),
    SEEDED,
  );
});

test.each([
  ['5R6L', '5R', true],
  ['5R6L', '5R9H9P', true],
  ['5R', '9P', true],
  ['5R6L', '5R6Z', false],
  ['5R6L', '5R7L', false],
  ['5R', '5R6L', false],
])('%s has the moves of %s: %s', (log, other, has) => expect(hasMovesOf(log, other)).toBe(has));
