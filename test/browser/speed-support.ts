import { readFile } from 'node:fs/promises';
import { historyFile } from '../support/speed-history.ts';
import { boardOf, buttonOf, expect, positionOf, pressMoves, spoken } from './support.ts';

export const rowsOf = (page) => page.locator('.speed-list tbody tr');
export const timesOf = (page) => page.locator('.speed-list td.time');
export const averageOf = (page, name) => page.locator(`.speed-averages tr:has(th[title="${name}"]) td`);
export const modeOf = (page, name) => page.locator('.speed-modes').getByRole('radio', { name });

export async function chooseSize(page, name) {
  await page.locator('.speed-controls').getByRole('button', { name: '×' }).click();
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  await expect(boardOf(page)).toBeFocused();
}

export const historyLoaded = (page) => expect(page.locator('.speed-history')).toHaveAttribute('aria-busy', 'false');

export async function openSpeed(page, size) {
  await page.goto('/#/speed');
  if (size) await chooseSize(page, size);
  await historyLoaded(page);
}

export async function scramble(page) {
  await page.keyboard.press('Space');
  await expect(spoken(page)).toContainText('Scrambled.');
}

/** Scrambles, and makes one move, which no drawn board is solved by. */
export async function beginSolve(page) {
  await scramble(page);
  const { gap, width } = await positionOf(page);
  await pressMoves(page, gap < width ? 'U' : 'D');
}

export async function importFile(page, content) {
  const choosing = page.waitForEvent('filechooser');
  await buttonOf(page, 'Import').click();
  const buffer = Buffer.from(typeof content === 'string' ? content : historyFile(content));
  await (await choosing).setFiles({ name: 'history.json', mimeType: 'application/json', buffer });
  return page.locator('.speed-transfer .notice');
}

export async function exportFile(page, format) {
  const downloading = page.waitForEvent('download');
  await buttonOf(page, `Export ${format}`).click();
  return readFile(await (await downloading).path(), 'utf8');
}

export const exportedSolves = async (page) => JSON.parse(await exportFile(page, 'JSON')).solves;
