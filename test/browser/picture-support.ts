import { boardOf, buttonOf, expect } from './support.ts';

export const galleryOf = (page) => page.getByRole('dialog', { name: 'Pictures', exact: true });
export const cropperOf = (page) => page.getByRole('dialog', { name: 'Crop your photo' });
export const referenceOf = (page) => page.getByRole('button', { name: /^Enlarge the finished picture/ });
export const numbersOf = (page) => boardOf(page).locator('.numeral');
export const radioOf = (page, name) => page.getByRole('radio', { name, exact: true });

export async function openGallery(page) {
  await buttonOf(page, 'Pictures').click();
  await expect(galleryOf(page)).toBeVisible();
}

export async function chooseMode(page, name) {
  await openGallery(page);
  await radioOf(page, name).check();
  await page.keyboard.press('Escape');
  await expect(galleryOf(page)).toBeHidden();
}

export const offerFile = (page, name, buffer) =>
  page.locator('input[type=file]:not([capture])').setInputFiles({ name, buffer, mimeType: 'application/octet-stream' });

export async function usePhoto(page) {
  await buttonOf(page, 'Use this photo').click();
  await expect(referenceOf(page)).toHaveAccessibleName(/Your photo/);
  await expect(galleryOf(page)).toBeHidden();
}

/** The image that the tiles are cut from. */
export async function boardPicture(page) {
  const base64 = await boardOf(page).evaluate(async (board) => {
    const blob = await (await fetch(/"(.*)"/.exec(board.style.getPropertyValue('--picture'))[1])).blob();
    const reader = new FileReader();
    reader.readAsDataURL(blob);
    await new Promise((resolve) => reader.addEventListener('load', resolve));
    return reader.result.split(',')[1];
  });
  return Buffer.from(base64, 'base64');
}

export async function cropPreview(page) {
  const url = await cropperOf(page)
    .locator('canvas')
    .evaluate((canvas) => canvas.toDataURL());
  return Buffer.from(url.split(',')[1], 'base64');
}
