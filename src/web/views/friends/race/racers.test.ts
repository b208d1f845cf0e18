import { describe, expect, test } from 'vitest';
import { applyMoves, mixBoard, parseBoard, seededRandom, solvedBoard } from '../../../../puzzle/index.ts';
import { newsOf, outcome } from './news.ts';
import { countAhead, leadersOf, racersOf, screenOf, shareDone } from './racers.ts';

const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
const placed = (...names) =>
  names.map((name, index) => ({ member: name, name, rank: index + 1, timeMs: 5000 + index * 1000, moves: 11 }));
const raceOf = (change = {}) => ({
  id: 'r',
  by: 'time',
  board: '1 2/0 3',
  results: [],
  gaveUp: [],
  ...change,
});
const groupOf = (race, names = NAMES) => ({ you: 'Ada', race, members: names.map((name) => ({ id: name, name })) });
const plain = (lines) => lines.join(' ').replace(/[\u2068\u2069]/g, '');

test('progress starts at 0, stays within its range, and is 1 only when solved', () => {
  const random = seededRandom('progress');
  for (let round = 0; round < 200; round++) {
    const size = { width: 2 + (round % 4), height: 2 + (round % 3) };
    const [start, other] = [mixBoard(size, 'medium', random), mixBoard(size, 'full', random)];
    expect([shareDone(start, start), shareDone(start, solvedBoard(size))]).toEqual([0, 1]);
    for (const board of [other, applyMoves(solvedBoard(size), ['R'])]) {
      expect(shareDone(start, board)).toBeGreaterThanOrEqual(0);
      expect(shareDone(start, board)).toBeLessThan(1);
    }
  }
  expect(shareDone(parseBoard('1 2 3/4 5 6/0 7 8'), parseBoard('1 2 3/4 5 6/7 0 8'))).toBe(0.5);
});

test.each([
  ['before any race', null, undefined, 'lobby'],
  ['in the countdown', { board: null }, undefined, 'board'],
  ['coming late', {}, undefined, 'board'],
  ['finished, with others racing', { results: placed('Ada') }, 'solved', 'board'],
  ['finished on another device', { results: placed('Ada') }, 'racing', 'track'],
  ['after giving up', { gaveUp: ['Ada'] }, 'racing', 'track'],
  ['coming after the others have finished', { over: true }, undefined, 'lobby'],
  ['back from a lost connection', { over: true }, 'racing', 'board'],
  ['with a result still to send', { over: true }, 'sending', 'board'],
  ['back in the group after solving it as a former member', { over: true }, 'solved', 'lobby'],
  ['once the host has ended it', { over: true, closed: true }, 'racing', 'lobby'],
])('the screen %s', (_, race, log, screen) => {
  expect(screenOf(groupOf(race && raceOf(race)), false, log)).toBe(screen);
});

test('a watcher gets the track and never a board', () => {
  expect(screenOf(groupOf(raceOf()), true, 'racing')).toBe('track');
  expect(screenOf(groupOf(raceOf({ over: true })), true, 'racing')).toBe('lobby');
});

test('lanes go to whoever is or was racing, and the few beside a board to oneself and the leaders', () => {
  const race = raceOf({ results: placed('Flo'), gaveUp: ['Bo'] });
  const names = [...NAMES, 'Watcher', 'Absent'];
  const snapshot = { group: groupOf(race, names), online: ['Ada', 'Bo', 'Di', 'Ed', 'Watcher'], watching: ['Watcher'] };
  const done = { Ada: 0.1, Bo: 0.9, Cy: 0.8, Di: 0.2, Ed: 0.5 };
  const racers = racersOf(snapshot, race, new Map(Object.entries(done).map(([id, done]) => [id, { done, moves: 1 }])));
  expect(racers.map(({ state }) => state)).toEqual(['racing', 'stopped', 'away', 'racing', 'racing', 'finished']);
  expect(leadersOf(racers, 'Ada', 3)).toEqual(['Ada', 'Flo', 'Ed']);
  expect(countAhead(racers, racers[0])).toBe(3);
});

describe('speech', () => {
  test('names only the first three finishers, and never oneself', () => {
    const order = ['Bo', 'Ada', 'Cy', 'Di', 'Ed'];
    const after = (count) => groupOf(raceOf({ results: placed(...order.slice(0, count)) }));
    expect(plain(order.flatMap((_, count) => newsOf(after(count), after(count + 1))))).toBe(
      'Bo has finished. Cy has finished.',
    );
  });

  test('names a newcomer between races, but not during one', () => {
    expect(plain(newsOf(groupOf(null, ['Ada']), groupOf(null, ['Ada', 'Bo'])))).toBe('Bo joined.');
    expect(newsOf(groupOf(raceOf(), ['Ada']), groupOf(raceOf(), ['Ada', 'Bo']))).toEqual([]);
  });

  test('gives the outcome, with no time in a race by moves', () => {
    const results = placed('Bo', 'Ada', 'Di');
    expect(outcome(raceOf({ results }), 'Di')).toContain('You came 3rd.');
    expect(plain(outcome(raceOf({ results }), 'Ada'))).toBe('Bo wins! You came 2nd. Your time: 6 seconds.');
    expect(plain(outcome(raceOf({ results, by: 'moves' }), 'Bo'))).toBe('You win! You made 11 moves.');
    expect(plain(outcome(raceOf({ results }), undefined))).toBe('Bo wins!');
    expect(outcome(raceOf({ results: results.map((each) => ({ ...each, rank: 1 })) }), 'Cy')).toEqual(['It’s a tie!']);
    expect(outcome(raceOf(), 'Ada')).toEqual(['Nobody finished this race.']);
  });
});
