// The second release wrote these: a tablet with two pupils, and a racer. Each had finished something offline.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { recordingOf, replayLog } from '../../../game/index.ts';
import { parseBoard } from '../../../puzzle/index.ts';
import { memoryStorage } from '../../platform/storage.ts';
import { openProfile } from '../../profile/profile.ts';
import { pupilsIn } from '../../profile/pupils.ts';
import { outboxItems } from '../../store/kept/outbox.ts';
import { raceGames } from '../../store/kept/races.ts';
import { openStores } from '../../store/stores.ts';
import { migrateStorage } from './migrate.ts';

const written = JSON.parse(readFileSync('test/support/browser-version-2/classroom.json', 'utf8'));

function migrated(local) {
  const storage = memoryStorage(new Map(Object.entries(local)));
  migrateStorage(storage);
  expect(storage.local.keys().filter((key) => /\.(classes|races|damaged)$/.test(key))).toEqual([]);
  return storage;
}

it('keeps pupils with their tasks and unsent work, locked by the same pictures', () => {
  const storage = migrated(written.tablet);
  const [mia, sam] = pupilsIn(storage);
  const [old] = JSON.parse(written.tablet[`shuffle@${sam.slot}.classes`]).data;
  const { classId, className, code, member, tasks } = old;
  expect(sam).toMatchObject({ classId, className, code, member, tasks, name: 'Sam', signedOut: false });
  expect([mia.done, sam.done]).toEqual([{}, { 'picture:night-owl.1': 'alone' }]);
  expect(openProfile(storage, mia.slot)).toBeUndefined();
  expect([sam.unlockOffline('011'), mia.unlockOffline('011')]).toEqual([false, true]);
});

it('keeps a race, and hands its unsent result to the outbox', () => {
  const stores = openStores(migrated(written.racer), '');
  const [{ race, moves, times }] = JSON.parse(written.racer['shuffle.races']).data;
  const { token } = JSON.parse(written.racer['shuffle.player']).data;
  const game = replayLog(parseBoard(written.board), stores.of(raceGames).value[race].log);
  expect(game.status).toBe('solved');
  expect(recordingOf(game)).toMatchObject({ moves: [...moves], times });
  expect(stores.of(outboxItems).value).toMatchObject([
    { token, request: { path: `/races/${race}/finish`, body: { moves, times } } },
  ]);
});
