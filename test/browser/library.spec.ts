// `npm run test:package` does the same with a real installation.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { BUNDLERS, RIGHT_RESULTS, RULES_BUDGET, resultsInBrowser, rulesBytes } from '../support/bundles.ts';

for (const bundler of Object.keys(BUNDLERS)) {
  test(`the library bundles with ${bundler}, and runs in a page and a worker`, async ({ page }) => {
    const root = mkdtempSync(join(tmpdir(), 'shuffle-test-'));
    try {
      const filter = (path) => path !== join('dist', 'web');
      for (const name of ['package.json', 'dist']) {
        cpSync(name, join(root, 'node_modules/shuffle-puzzle', name), { recursive: true, filter });
      }
      expect(await rulesBytes(root, bundler)).toBeLessThan(RULES_BUDGET);
      expect(await resultsInBrowser(root, bundler, page)).toEqual(RIGHT_RESULTS);
    } finally {
      rmSync(root, { recursive: true, force: true });
    }
  });
}
