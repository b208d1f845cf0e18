import { readdirSync, readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { OLDEST_BROWSERS } from '../scripts/oldest-browsers.ts';

const SITE = new URL('../dist/web/', import.meta.url);
const read = (name) => readFileSync(new URL(name, SITE), 'utf8');
const built = (ending) => readdirSync(SITE, { recursive: true }).filter((name) => name.endsWith(ending));

/** The build lowers syntax, but adds no function. These came later than one of the oldest browsers. */
const LATER_SCRIPT =
  /\b(?:(?:Object|Map)\.groupBy|Promise\.(?:withResolvers|try)|Array\.fromAsync|AbortSignal\.any|URL\.(?:canParse|parse)|RegExp\.escape|Iterator\.from|Intl\.DurationFormat)\b|\.(?:checkVisibility|showPopover|symmetricDifference|isSubsetOf)\(/g;
const LATER_STYLE = /light-dark\(|@scope|@starting-style|:dir\(|field-sizing|anchor\(|\(from |[{;}]&/g;

test('the site has no syntax that the oldest browsers lack', () => {
  const scripts = built('.js').filter((name) => !name.includes('heic-'));
  // They all have `\p{…}`, which esbuild rewrites for any browser without the newest Unicode.
  const supported = { 'regexp-unicode-property-escapes': true };
  const printed = (name, target) => transformSync(read(name), { target, supported }).code;
  expect(scripts.length).toBeGreaterThan(10);
  expect(scripts.filter((name) => printed(name, OLDEST_BROWSERS) !== printed(name, 'esnext'))).toEqual([]);
});

test('the site uses no function or style that is known to be later', () => {
  const found = (ending, later) =>
    built(ending).flatMap((name) => (read(name).match(later) ?? []).map((use) => `${name}: ${use}`));
  expect([...found('.js', LATER_SCRIPT), ...found('.css', LATER_STYLE)]).toEqual([]);
});

test('the notice and the manual name the versions that the build is for', () => {
  for (const version of OLDEST_BROWSERS.map((browser) => browser.replace(/^\D+/, ''))) {
    expect(read('old-browser.js')).toContain(version);
    expect(read('../../docs/playing.md')).toContain(version);
  }
});
