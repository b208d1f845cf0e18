import { readFileSync } from 'node:fs';
import { buttonOf, expect } from './support.ts';

/** A release wrote these: its whole storage, and its exports or backup of the same. */
export const releasedFile = (name, version = 1) =>
  readFileSync(new URL(`../support/browser-version-${version}/${name}.json`, import.meta.url));

export async function seedReleased(page, version = 1) {
  await page.goto('/icon.svg');
  await page.evaluate(
    async (written) => {
      const bytes = (base64) => Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)).buffer;
      const { local, databases } = JSON.parse(written, (_, value) => (value?.base64 ? bytes(value.base64) : value));
      Object.assign(localStorage, local);
      for (const { name, version, stores } of databases) {
        const opening = indexedDB.open(name, version);
        opening.onupgradeneeded = () => {
          for (const { name, keyPath, keys, values } of stores) {
            const store = opening.result.createObjectStore(name, { keyPath });
            for (const [index, value] of values.entries()) store.put(value, keyPath ? undefined : keys[index]);
          }
        };
        await new Promise((resolve) => (opening.onsuccess = resolve));
        opening.result.close();
      }
    },
    String(releasedFile('storage', version)),
  );
}

export const faceOf = (page) => page.getByRole('button', { name: /^Who is playing\?/ });
export const rosterOf = (page) => page.locator('.player-list button:has(img)');

/** Does what makes the page load again, and waits for the new one. */
export async function reloadedBy(page, act) {
  await Promise.all([page.waitForEvent('load'), act()]);
  await expect(faceOf(page)).toBeAttached();
}

export async function switchTo(page, name) {
  await faceOf(page).click();
  await reloadedBy(page, () => buttonOf(page, name).click());
}

export async function addPlayer(page, name) {
  await faceOf(page).click();
  await buttonOf(page, 'New player').click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await reloadedBy(page, () => buttonOf(page, 'Done').click());
}

export async function openBackups(page) {
  await faceOf(page).click();
  await buttonOf(page, 'Backup').click();
  await expect(buttonOf(page, 'Save a backup')).toBeVisible();
}

export const offerBackup = (page, content) =>
  page
    .locator('dialog [type=file]')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(content) });

export async function anotherBrowser(browser, baseURL) {
  const options = { baseURL, reducedMotion: 'reduce', serviceWorkers: 'block', viewport: { width: 320, height: 640 } };
  return (await browser.newContext(options)).newPage();
}

export async function renameTo(page, name) {
  await faceOf(page).click();
  await buttonOf(page, 'Change name or face').click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await page.keyboard.press('Escape');
}

export async function removePlayer(page) {
  await faceOf(page).click();
  await buttonOf(page, 'Change name or face').click();
  await buttonOf(page, 'Remove this player').click();
  await reloadedBy(page, () => buttonOf(page, 'Remove').click());
}
