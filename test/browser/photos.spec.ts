import sharp from 'sharp';
import { badFiles, card, colourError, goodFiles, nosySvg, QUARTERS } from '../support/picture-files.ts';
import {
  boardPicture,
  cropPreview,
  cropperOf,
  galleryOf,
  numbersOf,
  offerFile,
  openGallery,
  radioOf,
  referenceOf,
  usePhoto,
} from './picture-support.ts';
import {
  boardOf,
  buttonOf,
  expect,
  expectAccessible,
  expectBoard,
  openBoard,
  PHONE,
  pressMoves,
  statOf,
  test,
} from './support.ts';

const [RED, GREEN, BLUE, YELLOW] = QUARTERS;
const all = (colour) => [colour, colour, colour, colour];
const frameOf = (page) => cropperOf(page).getByRole('application');
const expectPreview = (page, quarters) =>
  expect.poll(async () => colourError(await cropPreview(page), quarters)).toBeLessThan(8);
const expectOnBoard = (page, quarters) =>
  expect.poll(async () => colourError(await boardPicture(page), quarters)).toBeLessThan(8);

async function cropCard(page) {
  await page.goto('/');
  await openGallery(page);
  await offerFile(page, 'card.png', await card(900, 600).png().toBuffer());
  await expect(frameOf(page)).toBeFocused();
}

test('every kind of file comes out upright and in its colours', async ({ page }) => {
  await page.goto('/');
  await openGallery(page);
  for (const [name, bytes, quarters] of await goodFiles()) {
    await offerFile(page, name, bytes);
    expect.soft(await colourError(await cropPreview(page), quarters), name).toBeLessThan(8);
    await page.keyboard.press('Escape');
    await expect(cropperOf(page)).toBeHidden();
  }
});

test('a bad file gets its cause named, and the game is untouched', async ({ page }) => {
  await openBoard(page, '1 2 3/4 5 6/0 7 8');
  await pressMoves(page, 'L');
  await openGallery(page);
  for (const [name, bytes, cause] of await badFiles()) {
    await offerFile(page, name, bytes);
    await expect(page.getByRole('alert')).toContainText(name);
    expect((await page.getByRole('alert').textContent()).split(name)[1]).toMatch(cause);
  }
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expectBoard(page, '1 2 3/4 5 6/7 0 8');
  await expect(statOf(page, 'Moves')).toHaveText('1');
  await expect(numbersOf(page)).toHaveCount(8);
});

test('an SVG runs and loads nothing, and no photo leaves the device', async ({ page, server }) => {
  await page.goto('/');
  const sent = [];
  page.context().on('request', (request) => {
    if (request.method() !== 'GET' || request.url().endsWith('/nosy')) sent.push(request.url());
  });
  await openGallery(page);
  await offerFile(page, 'nosy.svg', nosySvg(`${server.url}/nosy`));
  await usePhoto(page);
  expect(sent).toEqual([]);
});

test('a photo is cropped by keyboard, outlasts a reload, is cropped again and deleted', async ({ page }) => {
  await cropCard(page);
  await expectAccessible(page);
  await page.keyboard.press('r');
  await expectPreview(page, [BLUE, RED, YELLOW, GREEN]);
  await expect(cropperOf(page).locator('.announcer')).toContainText('turned 90°');
  await page.keyboard.press('Enter');
  await expect(referenceOf(page)).toBeVisible();
  await expect(buttonOf(page, 'Pictures')).toBeFocused();
  await page.reload();
  await expect(referenceOf(page)).toHaveAccessibleName(/Your photo/);
  await expectOnBoard(page, [BLUE, RED, YELLOW, GREEN]);

  await buttonOf(page, 'Change picture').click();
  await expect(page.locator('.toast')).toContainText('only picture');
  await openGallery(page);
  await expect(radioOf(page, 'My photos')).toBeChecked();
  await expectAccessible(page);
  await buttonOf(page, 'Crop again: Your photo 1').click();
  await expect(frameOf(page)).toBeFocused();
  for (const key of ['+', 'ArrowRight', 'ArrowDown'])
    for (let press = 0; press < 11; press++) await page.keyboard.press(key);
  await usePhoto(page);
  await expectOnBoard(page, all(BLUE));

  await openGallery(page);
  await buttonOf(page, 'Delete: Your photo 1').click();
  await buttonOf(page, 'Delete').click();
  await expect(galleryOf(page)).toContainText('no photos');
  await page.reload();
  await expect(referenceOf(page)).not.toHaveAccessibleName(/Your photo/);
  await openGallery(page);
  await expect(galleryOf(page)).toContainText('no photos');
});

test('Back closes only the cropper, Esc calls off a photo that is being saved, and a saved one is guarded', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.askedToKeep = true);
  });
  await cropCard(page);
  await page.goBack();
  await expect(cropperOf(page)).toBeHidden();
  await expect(galleryOf(page)).toBeVisible();

  const png = await card().png().toBuffer();
  await offerFile(page, 'card.png', png);
  await page.route(
    '**/darkroom*',
    async (route) => {
      await expect(cropperOf(page)).toBeHidden();
      await route.continue();
    },
    { times: 1 },
  );
  const finished = page.waitForEvent('worker').then((worker) => new Promise((resolve) => worker.on('close', resolve)));
  await buttonOf(page, 'Use this photo').click();
  await page.keyboard.press('Escape');
  await finished;
  await radioOf(page, 'My photos').check();
  await expect(galleryOf(page)).toContainText('no photos');
  expect(await page.evaluate(() => window.askedToKeep)).toBeUndefined();

  await offerFile(page, 'card.png', png);
  await usePhoto(page);
  expect(await page.evaluate(() => window.askedToKeep)).toBe(true);
});

test('the mouse zooms and drags', async ({ page }) => {
  await cropCard(page);
  await frameOf(page).hover();
  await page.mouse.wheel(0, -700);
  await expect(page.getByRole('slider', { name: 'Zoom' })).not.toHaveValue('1');
  await page.mouse.down();
  await page.mouse.move(5, 5, { steps: 3 });
  await page.mouse.up();
  await expectPreview(page, all(YELLOW));
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two fingers zoom in on the place between them', async ({ page }) => {
    await cropCard(page);
    const { x, y, width, height } = await frameOf(page).boundingBox();
    const touchscreen = await page.context().newCDPSession(page);
    const fingers = (gap) =>
      [-gap, gap].map((offset, id) => ({ id, x: x + width * 0.75 + offset, y: y + height * 0.25 }));
    await touchscreen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(15) });
    for (const gap of [30, 45, 60, 75])
      await touchscreen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(gap) });
    await touchscreen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expectPreview(page, all(GREEN));
  });
});

for (const type of ['drop', 'paste']) {
  test(`a photo arrives by ${type}, is cropped and not stretched, and only its look-alike tiles are numbered`, async ({
    page,
  }) => {
    await openBoard(page, '1 2 3/4 0 5');
    const sun =
      '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="600"><path d="M0 0h600v600H0z" fill="skyblue"/><circle cx="100" cy="200" r="80"/><path d="M0 300h200v200H0z" fill="green"/></svg>';
    const bytes = [...(await sharp(Buffer.from(sun)).png().toBuffer())];
    await boardOf(page).evaluate(
      (board, { type, bytes }) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], 'sun.png'));
        const Kind = type === 'drop' ? DragEvent : ClipboardEvent;
        board.dispatchEvent(new Kind(type, { bubbles: true, dataTransfer: data, clipboardData: data }));
      },
      { type, bytes },
    );
    await usePhoto(page);
    await expect(numbersOf(page)).toHaveText(['2', '3', '5']);
    const cornerTile = await sharp(await boardPicture(page))
      .extract({ left: 0, top: 0, width: 205, height: 205 })
      .toBuffer();
    const { info: disc } = await sharp(cornerTile).trim({ threshold: 60 }).toBuffer({ resolveWithObject: true });
    expect(disc.width).toBeLessThan(180);
    expect(Math.abs(disc.width - disc.height)).toBeLessThan(3);
  });
}

/** Fills the album as the first release did, and labels it with a version. */
async function storeAlbum(page, version) {
  await page.goto('/');
  const jpeg = [...(await card().jpeg().toBuffer())];
  await page.evaluate(
    async ({ version, jpeg }) => {
      const { buffer } = new Uint8Array(jpeg);
      const opening = indexedDB.open('shuffle.photos', version);
      opening.onupgradeneeded = () => {
        const crop = { x: 0.5, y: 0.5, zoom: 1, turns: 2, tilt: 0 };
        opening.result
          .createObjectStore('photos', { keyPath: 'id' })
          .put({ id: '1-2', addedAt: 1, croppedAt: 2, crop, thumbnail: buffer });
        opening.result.createObjectStore('images').put(buffer, '1-2');
      };
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      opening.result.close();
    },
    { version, jpeg },
  );
}

test('a version-1 album opens', async ({ page }) => {
  await storeAlbum(page, 1);
  await openGallery(page);
  await radioOf(page, 'My photos').check();
  await buttonOf(page, 'Your photo 1').click();
  await expect(referenceOf(page)).toBeVisible();
  await expectOnBoard(page, [YELLOW, BLUE, GREEN, RED]);
});

test("with a newer release's album, a photo is played but not saved, and the player is told", async ({ page }) => {
  await storeAlbum(page, 2);
  await cropCard(page);
  await buttonOf(page, 'Use this photo').click();
  await expect(page.locator('.toast')).toContainText('could not save the photo');
  await expect(referenceOf(page)).toBeVisible();
  await expectOnBoard(page, QUARTERS);
  expect(await page.evaluate(() => indexedDB.databases())).toContainEqual({ name: 'shuffle.photos', version: 2 });
});
