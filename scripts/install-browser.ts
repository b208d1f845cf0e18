// Makes sure that the browser tests have a browser. It fails rather than let them be skipped.
import { spawnSync } from 'node:child_process';
import { findBrowser, findOnPath } from './find-browser.ts';

if (!findBrowser()) {
  const command =
    process.getuid?.() === 0 && findOnPath('apt-get')
      ? 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium-headless-shell'
      : 'npx playwright install --no-shell chromium';
  console.error(`No Chrome or Chromium found. Running: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
  if (!findBrowser()) {
    console.error('No browser could be installed. Install Chrome or Chromium, or set CHROME_PATH to one.');
    process.exit(1);
  }
}
