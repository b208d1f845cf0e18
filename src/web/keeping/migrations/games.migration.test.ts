import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { eventsOf, replayLog } from '../../../game/index.ts';
import { formatBoard, parseBoard } from '../../../puzzle/index.ts';
import { memoryStorage } from '../../platform/storage.ts';
import { openGame, playGames, receivedGames, speedAttempts } from '../../store/kept/games.ts';
import { outboxItems } from '../../store/kept/outbox.ts';
import { journal } from '../../store/kept/speed.ts';
import { openStores } from '../../store/stores.ts';
import { checkSolve } from '../../views/speed/history/check.ts';
import { checkStores, mergeInto } from '../incoming.ts';
import { migrateStorage } from './migrate.ts';

const fixture = (name) => JSON.parse(readFileSync(`test/support/${name}.json`, 'utf8'));
const first = fixture('browser-version-1/storage').local;
/** What a6b296c stored, and the boards that it showed. */
const { local, shown } = fixture('games-version-2');
const dataOf = (key, stored = local) => JSON.parse(stored[`shuffle.${key}`]).data;
const backup = Object.fromEntries(Object.entries(local).map(([key, text]) => [key.slice(8), JSON.parse(text)]));

function migrated(stored) {
  const items = new Map(Object.entries(stored));
  const storage = memoryStorage(items);
  migrateStorage(storage);
  return { items, stores: openStores(storage, '') };
}

async function loaded() {
  const stores = openStores(memoryStorage(), '');
  await mergeInto(stores, { stores: checkStores(backup), archives: [] });
  return { stores };
}

const gameOf = ({ start, log }) => replayLog(parseBoard(start), log);

test('the first release’s one game is opened again, with its ticket, its log and its time', () => {
  const { items, stores } = migrated(first);
  const { id, ticket, revealedAt, seenAt } = dataOf('game', first);
  const kept = stores.of(playGames).value[stores.of(openGame).value];
  expect(kept).toMatchObject({ clockMs: seenAt - revealedAt, facts: { ticket, display: 'picture' } });
  expect(eventsOf(gameOf(kept))).toEqual(JSON.parse(first[`shuffle.game.log.${id}.0`]));
  expect([...items.keys()].filter((key) => key.startsWith('shuffle.game'))).toEqual([]);
});

test.each([
  ['storage', () => migrated(local)],
  ['a backup', loaded],
])('every game in %s of a6b296c opens where it was left', async (_, open) => {
  const { stores } = await open();
  const [practice, won] = Object.values(stores.of(playGames).value).sort((a, b) => a.seenAt - b.seenAt);
  expect(gameOf(practice)).toMatchObject({ moves: 63, status: 'paused', hinted: true, undoable: { size: 61 } });
  expect(won).toMatchObject({ solved: true, facts: { records: ['time', 'moves'] } });
  const received = gameOf({ ...stores.of(receivedGames).value[dataOf('received')[0].id], start: shown.receivedStart });
  expect(received).toMatchObject({ moves: shown.receivedMoves, status: 'paused' });
  const attempt = stores.of(speedAttempts).value[dataOf('speed.unfinished')[0].id];
  expect(attempt.facts.chosen).toBe('4x4 fewest-moves 1');
  const boards = [gameOf(practice), received, gameOf(attempt)].map(({ board }) => formatBoard(board));
  expect(boards).toEqual([shown.practice, shown.received, shown.fewest]);
});

test('an unsent result and a solve that was not yet filed are still on their way', () => {
  const { stores } = migrated(local);
  const [{ attemptId, token, log }] = dataOf('outbox');
  expect(stores.of(outboxItems).value).toMatchObject([{ id: attemptId, token, request: { body: log } }]);
  expect(stores.of(journal).value.map(checkSolve)).toMatchObject([{ dnf: true }]);
});

test('a damaged game costs no other, and a damaged page only the moves from there on', () => {
  const lastPage = Object.keys(local).find((key) => /games\.\w+\.1$/.test(key));
  const { stores } = migrated({ ...local, [lastPage]: '[{"ty', 'shuffle.games.bad': '{"version":2,"data":7}' });
  expect(Object.values(stores.of(playGames).value)).toHaveLength(2);
  expect(stores.of(playGames).value[lastPage.split('.')[2]].moves).toBe(50);
});

test('loading the backup again brings back no game that has since gone', async () => {
  const { stores } = migrated(local);
  const all = [playGames, receivedGames, speedAttempts].map((store) => stores.of(store));
  for (const games of all) games.update(() => ({}));
  await mergeInto(stores, { stores: checkStores(backup), archives: [] });
  expect(all.map(({ value }) => value)).toEqual([{}, {}, {}]);
});
