import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

// The headless shell is the same engine with no window around it, and costs half as much.
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export function findOnPath(command: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find(existsSync);
}

/** The Chrome or Chromium for tests and benchmarks: CHROME_PATH, then the system's, then Playwright's own. */
export function findBrowser(): string | undefined {
  if (process.env.CHROME_PATH) return process.env.CHROME_PATH;
  return COMMANDS.map(findOnPath).find(Boolean) ?? [...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

export const launchOptions = (): { executablePath: string | undefined; args: string[] } => ({
  executablePath: findBrowser(),
  args: ['--disable-quic'],
});
