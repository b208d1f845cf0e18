import { readFile } from 'node:fs/promises';
import { quickSolution } from '../../src/solver/index.ts';
import { historyFile } from '../support/speed-history.ts';
import { boardOf, buttonOf, expect, positionOf, pressMoves, spoken, wander } from './support.ts';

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

/** A small window and no motion, which cost far less to draw. */
export const PLAIN = { viewport: { width: 600, height: 700 } };

/** Opens on a size and mode, unless the browser has chosen before. */
export async function openSpeed(page, size = '4x4', mode = 'single') {
  await page.addInitScript(
    (data) => {
      try {
        localStorage['shuffle.speed.choice'] ??= JSON.stringify({ version: 2, data });
      } catch {
        // One test blocks storage.
      }
    },
    { size, mode, marathonBoards: 5 },
  );
  await page.goto('/#/speed');
  await historyLoaded(page);
}

export async function solveBoard(page) {
  const moves = quickSolution(await positionOf(page));
  await pressMoves(page, moves, 1);
  return moves;
}

export async function scramble(page) {
  await page.keyboard.press('Space');
  await expect(spoken(page)).toContainText('Scrambled.');
}

/** Scrambles, and makes one move, which no drawn board is solved by. */
export async function beginSolve(page) {
  await scramble(page);
  await wander(page, 1);
}

export async function importFile(page, content) {
  const choosing = page.waitForEvent('filechooser');
  await buttonOf(page, 'Import').click();
  const buffer = Buffer.from(Array.isArray(content) ? historyFile(content) : content);
  await (await choosing).setFiles({ name: 'history', mimeType: 'application/octet-stream', buffer });
  const notice = page.locator('.speed-transfer .notice');
  await notice.waitFor();
  return notice;
}

export async function exportFile(page, format) {
  const downloading = page.waitForEvent('download');
  await buttonOf(page, `Export ${format}`).click();
  return readFile(await (await downloading).path(), 'utf8');
}

export const exportedSolves = async (page) => JSON.parse(await exportFile(page, 'JSON')).solves;
