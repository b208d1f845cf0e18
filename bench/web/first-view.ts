// What a browser in each language downloads for the first view: script, style and words.
import type { Browser } from '@playwright/test';
import { LANGUAGES } from '../../src/words/languages.ts';
import { report } from '../report.ts';

const budgetKb = (tag: string): number => (tag === 'en' ? 64 : 68);

async function filesOfFirstView(browser: Browser, url: string, locale: string): Promise<string[]> {
  const page = await browser.newPage({ viewport: { width: 390, height: 780 }, serviceWorkers: 'block', locale });
  const files = new Set<string>();
  page.on('request', (request) => /\/assets\/.*\.(js|css|json)$/.test(request.url()) && files.add(request.url()));
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.close();
  return [...files];
}

async function kilobytes(files: readonly string[], encoding: string): Promise<number> {
  let bytes = 0;
  for (const file of files) {
    const response = await fetch(file, { headers: { 'accept-encoding': encoding } });
    bytes += Number(response.headers.get('content-length') ?? Number.NaN);
    await response.body?.cancel();
  }
  return bytes / 1000;
}

export async function firstViews(browser: Browser, url: string): Promise<void> {
  for (const tag of LANGUAGES) {
    const files = await filesOfFirstView(browser, url, tag);
    const [gzip, brotli] = [await kilobytes(files, 'gzip'), await kilobytes(files, 'br, gzip')];
    report({
      what: `first view in ${tag}: script, style and words`,
      measured: `${gzip.toFixed(1)} KB gzip, ${brotli.toFixed(1)} KB where Brotli is taken, in ${files.length} files`,
      target: `≤ ${budgetKb(tag)} KB gzip`,
      met: gzip <= budgetKb(tag),
    });
  }
}
