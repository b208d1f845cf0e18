import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { codeOf, testApp } from '../../../test/support/app.ts';
import { scratchFolder } from '../../../test/support/cli.ts';
import { onBothDatabases } from '../../../test/support/databases.ts';
import { movePicture, removePicture, storePicture } from './catalogue.ts';
import { seedPictures } from './seed.ts';

onBothDatabases('the picture catalogue', ({ open }) => {
  async function seeded() {
    const database = await open();
    await seedPictures(database);
    return { database, ...(await testApp(database)) };
  }

  test('a first start has at least 24 credited pictures in at least four categories', async () => {
    const { app, anyone } = await seeded();
    const { pictures, total } = await anyone.get('/pictures', { limit: 100 });
    const { categories } = await anyone.get('/pictures/categories');
    expect(total).toBeGreaterThanOrEqual(24);
    expect(categories.length).toBeGreaterThanOrEqual(4);
    expect(categories.reduce((sum, { count }) => sum + count, 0)).toBe(pictures.length);
    const credits = pictures.map(({ credit }) => credit);
    // The twelve prints have no figures by others.
    expect(credits.filter((credit) => !/Noto Emoji.*Apache/.test(credit))).toEqual(Array(12).fill('Shuffle'));
    for (const { url, thumbnailUrl } of pictures) {
      const [image, thumbnail] = [await app.inject(url), await app.inject(thumbnailUrl)];
      expect(image.headers['content-type']).toBe('image/webp');
      expect(await sharp(image.rawPayload).metadata()).toMatchObject({ width: 1536, height: 1536, hasAlpha: false });
      expect((await sharp(thumbnail.rawPayload).metadata()).width).toBe(320);
    }
  });

  test('a category matches in any case, and pages join up', async () => {
    const { anyone } = await seeded();
    const { pictures } = await anyone.get('/pictures', { category: 'things THAT go' });
    expect(new Set(pictures.map(({ category }) => category))).toEqual(new Set(['Things that go']));
    const page = await anyone.get('/pictures', { category: 'Things that go', limit: 2, offset: 1 });
    expect(page).toEqual({ pictures: pictures.slice(1, 3), total: pictures.length });
  });

  test('random reaches every picture of a category but the one to avoid', async () => {
    const { anyone } = await seeded();
    const [not, ...others] = (await anyone.get('/pictures', { category: 'space' })).pictures.map(({ id }) => id);
    const drawn = new Set();
    for (let draw = 0; draw < 120; draw++)
      drawn.add((await anyone.get('/pictures/random', { category: 'space', not })).id);
    expect(drawn).toEqual(new Set(others));
  });

  test('an empty category is a 404, and one with a single picture gives that one', async () => {
    const { anyone, database } = await seeded();
    const category = "Straße'; --";
    expect(await codeOf(anyone.get('/pictures/random', { category }))).toBe('not-found');
    expect(await anyone.get('/pictures', { category })).toEqual({ pictures: [], total: 0 });
    const bytes = Buffer.from('pixels');
    await storePicture(database, {
      id: 'one',
      title: 'One',
      category,
      credit: '',
      sourceHash: '',
      image: bytes,
      thumbnail: bytes,
    });
    expect(await anyone.get('/pictures/random', { category: "STRASSE'; --", not: 'one' })).toMatchObject({
      id: 'one',
      category,
    });
  });

  test('a later release redraws bundled pictures where they stand, but not a removed one', async () => {
    const database = await open();
    const folder = scratchFolder();
    async function release(drawing) {
      const pictures = ['moved', 'removed', 'kept'].map((id) => ({
        id,
        title: id,
        category: 'Space',
        credit: 'Us',
        file: 'image',
        thumbnail: 'thumbnail',
      }));
      writeFileSync(join(folder, 'index.json'), JSON.stringify({ version: 1, pictures }));
      for (const file of ['image', 'thumbnail']) writeFileSync(join(folder, file), `${drawing} ${file}`);
      await Promise.all([seedPictures(database, folder), seedPictures(database, folder)]);
    }
    await release('old');
    await movePicture(database, 'moved', 'Ours');
    await removePicture(database, 'removed');
    await release('new');
    const { anyone, app } = await testApp(database);
    const { pictures } = await anyone.get('/pictures');
    expect(pictures).toMatchObject([
      { id: 'moved', category: 'Ours' },
      { id: 'kept', category: 'Space' },
    ]);
    for (const { url, thumbnailUrl } of pictures) {
      expect((await app.inject(url)).body).toBe('new image');
      expect((await app.inject(thumbnailUrl)).body).toBe('new thumbnail');
    }
  });

  test('starts that overlap seed once, and no later start brings back a removed picture', async () => {
    const database = await open();
    await Promise.all([seedPictures(database), seedPictures(database)]);
    const { anyone, app } = await testApp(database);
    const [first, ...rest] = (await anyone.get('/pictures', { limit: 100 })).pictures;
    await removePicture(database, first.id);
    await seedPictures(database);
    expect((await anyone.get('/pictures', { limit: 100 })).pictures).toEqual(rest);
    expect((await anyone.get('/pictures/categories')).removed).toEqual([first.id]);
    expect((await app.inject(first.url)).statusCode).toBe(404);
  });
});
