import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { codeOf } from '../../../test/support/app.ts';
import { onBothDatabases, sqlite } from '../../../test/support/databases.ts';
import { friendsApp } from '../../../test/support/friends.ts';
import { MAX_PHOTO_BYTES, MAX_PHOTOS_PER_PLAYER, PHOTO_DAYS } from '../../api/friends/index.ts';
import { DAY_MS } from '../calendar.ts';
import { cleanUp } from '../housekeeping.ts';

const bytes = (count = 100) => randomBytes(count).toString('base64');
const many = (count, make) => Promise.all(Array.from({ length: count }, make));

onBothDatabases('sent photos', ({ open }) => {
  test('a link says whether its photo is withdrawn, expired or unknown, and the bytes are gone', async () => {
    const database = await open();
    const { player, anyone, clock } = await friendsApp(database);
    const [ada, bo, phone] = [await player(), await player(), await player()];
    const data = bytes(MAX_PHOTO_BYTES);
    const kept = await phone.photos.upload(data);
    expect(await phone.photos.upload(data)).toEqual({ id: kept.id, expiresInMs: PHOTO_DAYS * DAY_MS });
    await ada.account.merge(phone.token);
    const [withdrawn, erased] = [await ada.photos.upload(bytes()), await bo.photos.upload(bytes())];
    expect(await codeOf(bo.photos.withdraw(kept.id))).toBe('unknown-photo');
    await many(2, () => ada.photos.withdraw(withdrawn.id));
    await bo.account.erase();
    expect(await ada.photos.list()).toEqual({ uploads: true, photos: [kept] });

    const fates = () =>
      Promise.all([kept, withdrawn, erased, { id: 'cut' }].map(({ id }) => codeOf(anyone.photos.fetch(id))));
    const dead = ['photo-withdrawn', 'photo-withdrawn', 'unknown-photo'];
    clock.now += PHOTO_DAYS * DAY_MS - 1;
    await cleanUp(database, clock.now);
    expect((await anyone.photos.fetch(kept.id)).data === data).toBe(true);
    expect(await fates()).toEqual(['accepted', ...dead]);
    clock.now += 1;
    expect(await fates()).toEqual(['photo-expired', ...dead]);
    await cleanUp(database, clock.now);
    expect(await fates()).toEqual(['photo-expired', ...dead]);
    const rows = await database.db.selectFrom('photos').select(['data', 'player_id']).execute();
    expect(rows).toEqual(Array(3).fill({ data: null, player_id: null }));
  });

  test('size, number and total space are limited, however many come at once', async () => {
    const { player } = await friendsApp(await open(), { photoSpace: 1 });
    const ada = await player();
    for (const size of [MAX_PHOTO_BYTES + 1, 2 * MAX_PHOTO_BYTES]) {
      expect(await codeOf(ada.photos.upload(bytes(size)))).toBe('photo-too-large');
    }
    expect(await codeOf(ada.photos.upload('not base64'))).toBe('bad-request');
    const own = await many(MAX_PHOTOS_PER_PLAYER + 1, () => codeOf(ada.photos.upload(bytes())));
    expect(own.filter((each) => each !== 'accepted')).toEqual(['too-many-photos']);
    const large = await many(4, async () => codeOf((await player()).photos.upload(bytes(400_000))));
    expect(large.sort()).toEqual(['accepted', 'accepted', 'no-photo-space', 'no-photo-space']);
  });
});

test('with uploads off, the page is told, and photos sent earlier still open', async () => {
  const database = await sqlite.open();
  const { id } = await (await (await friendsApp(database)).player()).photos.upload(bytes());
  const { player, anyone } = await friendsApp(database, { photoUploads: false });
  expect(await anyone.photos.list()).toEqual({ uploads: false, photos: [] });
  expect(await codeOf((await player()).photos.upload(bytes()))).toBe('photos-off');
  expect(await codeOf(anyone.photos.fetch(id))).toBe('accepted');
});
