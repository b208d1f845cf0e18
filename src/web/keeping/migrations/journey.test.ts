import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { LESSONS, roundHint } from '../../../coach/index.ts';
import { formatBoard, parseMoves } from '../../../puzzle/index.ts';
import { memoryStorage } from '../../platform/storage.ts';
import { setPageStores } from '../../store/define.ts';
import { album } from '../../store/kept/album.ts';
import { lessons } from '../../store/kept/lessons.ts';
import { openStores } from '../../store/stores.ts';
import { LessonRun } from '../../views/journey/lessons/lesson-run.ts';
import { openPuzzle } from '../../views/journey/pictures/puzzle-run.ts';
import { unfinishedKeys } from '../../views/journey/pictures/shelf.ts';
import { checkStores, mergeInto } from '../incoming.ts';
import { migrateStorage } from './migrate.ts';

/** Written by a6b296c: two moves and an undo in the picture of the day, and a hint and a move in a lesson's second round. */
const OLD = JSON.parse(readFileSync('test/support/journey-under-way.json', 'utf8'));
const LESSON = LESSONS.find(({ id }) => id === 'go-round-alone');
const openDaily = () => openPuzzle({ picture: 'night-owl', day: '2027-1-1' }).kept.session.value;

function start(old) {
  const items = new Map(Object.entries(old));
  migrateStorage(memoryStorage(items));
  const stores = openStores(memoryStorage(items), '');
  setPageStores(stores);
  return { items, stores };
}

function loadOldBackup(stores, old = OLD) {
  const saved = Object.entries(old).map(([key, text]) => [key.replace('shuffle.', ''), JSON.parse(text)]);
  return mergeInto(stores, { stores: checkStores(Object.fromEntries(saved)), archives: [] });
}

function finish(run) {
  while (!run.stars) {
    run.nextRound();
    const { direction } = roundHint(run.attempt, run.attempt.game.board).move;
    run.session.value.act({ type: 'slide', direction, count: 1 });
  }
}

it('opens an unfinished picture where it was, and does not play its undone move again', () => {
  const { items } = start(OLD);
  const session = openDaily();
  expect(formatBoard(session.game().board)).toBe('0 5 2/1 4 3/7 8 6');
  session.act({ type: 'undo' });
  expect([formatBoard(session.game().board), session.game().undoable]).toEqual(['1 5 2/0 4 3/7 8 6', undefined]);
  expect(items.has('shuffle.album-unfinished')).toBe(false);
});

it('opens an unfinished lesson with its earlier round, its hint and its results', () => {
  start(OLD);
  const rounds = LessonRun.resume(LESSON).attempts.map(({ game }) => [
    formatBoard(game.board),
    game.moves,
    game.hinted,
  ]);
  expect(rounds).toEqual([
    ['1 2/3 0', 10, false],
    ['0 1/3 2', 1, true],
  ]);
  expect(lessons.value.results).toHaveLength(1);
});

it('does not let an old backup bring back what has been finished since', async () => {
  const { stores } = start(OLD);
  const session = openDaily();
  for (const direction of parseMoves('ULDLUU')) session.act({ type: 'slide', direction, count: 1 });
  finish(LessonRun.resume(LESSON));
  await loadOldBackup(stores);
  expect([Object.keys(album.value.pictures), unfinishedKeys(), LessonRun.resume(LESSON)]).toEqual([
    ['night-owl'],
    [],
    undefined,
  ]);
});

it('nor what was finished before there were kept games', async () => {
  const { stores } = start({});
  album.update(() => ({ pictures: { 'night-owl': 2e12 }, tries: [] }));
  lessons.update(() => ({
    levels: { [LESSON.id]: { stars: 2, unaided: false } },
    results: [{ lesson: LESSON.id, at: 2e12, moves: 5, par: 5, helped: false }],
  }));
  await loadOldBackup(stores, JSON.parse(JSON.stringify(OLD).replace('day 2027-1-1', 'night-owl')));
  expect([unfinishedKeys(), LessonRun.resume(LESSON)]).toEqual([[], undefined]);
});
