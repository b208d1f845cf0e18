import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { readPart } from '../../scripts/words/sources.ts';
import { systemLanguage } from '../../src/cli/language.ts';
import { wrap } from '../../src/terminal/screen/text.ts';
import { shuffle } from '../support/cli.ts';
import { boardsIn, hasPseudoTerminal, terminalGame } from '../support/play.ts';

const NEARLY = ['--board', '1 2 3/4 5 6/7 0 8'];
const inOrder = (tag) => readPart(tag, 'terminal').play.inOrder;

test.each([
  [{ LANG: 'de_CH.UTF-8' }, 'de_CH.UTF-8'],
  [{ LANG: 'de_DE', LC_MESSAGES: 'fr_FR' }, 'fr_FR'],
  [{ LC_MESSAGES: 'fr_FR', LC_ALL: 'ja_JP' }, 'ja_JP'],
  [{ LANG: 'de_DE', LANGUAGE: 'sv:uk:ru' }, 'uk'],
  [{ LANG: 'C.UTF-8', LANGUAGE: 'uk' }, undefined],
  [{ LANG: 'sv_SE' }, undefined],
  [{ LANG: 'ja_JP', TERM: 'linux' }, undefined],
])('the system’s language in %j is %s', (env, wish) => {
  expect(systemLanguage(env)).toBe(wish);
});

test('plain mode stays English unless it is asked', () => {
  const env = { LC_ALL: 'de_DE.UTF-8' };
  expect(shuffle(['play', ...NEARLY], { input: 'RE', env }).stdout).toContain(inOrder('en'));
  // An Arabic keyboard has these digits, and these letters where R and E are.
  const asked = shuffle(['play', '--lang', 'ar', '--board', '١ ٢ ٣/٤ ٥ ٦/٧ ٠ ٨'], { input: 'قث', env });
  expect(asked.stdout).toContain(inOrder('ar'));
  expect([asked.status, boardsIn(asked.stdout).at(-1)]).toEqual([0, '1 2 3/4 5 6/7 8 0']);
  expect(shuffle(['solve', '--lang', 'de', ',']).stderr).toContain(readPart('de', 'faults')['empty-board']);
});

test('an unknown language is refused with a list of ours', () => {
  const { status, stderr } = shuffle(['play', '--lang', 'sv']);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/'sv'.*de \(Deutsch\).*ja \(日本語\)/)]);
});

test.skipIf(!hasPseudoTerminal)('the full screen follows the system, and keeps L, R, U, D and E', async () => {
  const game = await terminalGame(NEARLY, { env: { LANG: 'de_DE.UTF-8' }, opensWith: 'L R U D' });
  game.type('R');
  await game.shows(inOrder('de'));
});

test('Japanese wraps by cells, with no closing mark at the start of a line', () => {
  const lines = wrap('あきの まえにタイルをうごかそう。つぎは、Enterをおしてね。', 10);
  expect(lines.filter((line) => stringWidth(line) > 10 || /^[、。]/.test(line))).toEqual([]);
  expect(lines.join('').replace(' ', '')).toBe('あきのまえにタイルをうごかそう。つぎは、Enterをおしてね。');
});
