import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../../scripts/find-browser.ts';
import { startServer } from '../../test/support/serve.ts';
import { median, report } from '../report.ts';
import { makePhoto } from './photo.ts';

const ROUNDS = 9;
/** The usual bound on a task that leaves a page responsive. */
const LONG_TASK_MS = 50;

// As text, because tsx rewrites functions in ways that do not survive being sent to a page.
const DECODE_ALONE = `(async () => {
  const [file] = document.getElementById('bare').files;
  const start = performance.now();
  const bitmap = await createImageBitmap(file);
  const ms = performance.now() - start;
  bitmap.close();
  return ms;
})()`;

/** From the file input's change until the frame that shows the photo is drawn, watching for stalls with a timer. */
const WATCH_OPENING = `window.opening = new Promise((resolve) => addEventListener('change', () => {
  const start = performance.now();
  let [beat, stall] = [start, 0];
  const pulse = () => { stall = Math.max(stall, performance.now() - beat); beat = performance.now(); };
  const timer = setInterval(pulse, 4);
  const look = () => {
    if (!document.querySelector('.cropper canvas')) return requestAnimationFrame(look);
    setTimeout(() => { pulse(); clearInterval(timer); resolve({ ms: performance.now() - start, stall }); });
  };
  look();
}, { capture: true, once: true })); undefined`;

/** Each round is a fresh page, as for a player who picks one photo. */
async function round(page: Page, url: string, file: string): Promise<{ decode: number; ms: number; stall: number }> {
  await page.goto(url);
  await page.getByRole('button', { name: 'Pictures', exact: true }).click();
  await page.getByRole('listitem').first().waitFor();
  await page.evaluate(`document.body.insertAdjacentHTML('beforeend', '<input id="bare" type="file" hidden>')`);
  await page.setInputFiles('#bare', file);
  await page.waitForTimeout(500);
  const decode = await page.evaluate<number>(DECODE_ALONE);
  await page.evaluate(WATCH_OPENING);
  await page.setInputFiles('dialog input[type=file]:not([capture])', file);
  return { decode, ...(await page.evaluate<{ ms: number; stall: number }>('opening')) };
}

export async function measureCropping(folder: string): Promise<void> {
  const server = await startServer(['--no-rate-limit']);
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    for (const [name, orientation] of [
      ['landscape', 1],
      ['portrait (EXIF 6)', 6],
    ] as const) {
      const file = join(folder, `${orientation}.jpg`);
      const photo = await makePhoto(4032, 3024, orientation);
      writeFileSync(file, photo);
      const rounds = [];
      while (rounds.length < ROUNDS) rounds.push(await round(page, server.url, file));
      const [decode, ready, stall] = [
        median(rounds.map((one) => one.decode)),
        median(rounds.map((one) => one.ms)),
        median(rounds.map((one) => one.stall)),
      ];
      report({
        what: `12 MP ${name}, ${(photo.length / 1e6).toFixed(1)} MB: decoding alone`,
        measured: `${decode.toFixed(0)} ms`,
      });
      report({
        what: '  ready to crop',
        measured: `${ready.toFixed(0)} ms, ${(ready / decode).toFixed(2)}×`,
        target: '2× or less',
        met: ready <= 2 * decode,
      });
      report({
        what: '  longest stall of the page meanwhile',
        measured: `${stall.toFixed(0)} ms`,
        target: `${LONG_TASK_MS} ms or less`,
        met: stall <= LONG_TASK_MS,
      });
    }
  } finally {
    await browser.close();
    await server.stop();
  }
}
