import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { languageFaults } from '../scripts/words/faults.ts';
import { messageFaults } from '../scripts/words/message-faults.ts';

const MOVES = '{n, plural, one {# move} other {# moves}}';
const WAY = '{way, select, U {up} D {down} other {across}}';
const GAP = '{n, plural, =0 {the gap} other {tile {n}}}';

test.each([
  ['de', 'Hello', ' ', 'is empty'],
  ['de', 'Hello {name}', 'Hallo {name', 'is not a valid ICU message'],
  ['de', 'Hello {name}', 'Hallo', '{name} is missing'],
  ['de', 'Hello', 'Hallo {name}', '{name} is not in the English'],
  ['fr', 'The {tile}', "L'{tile}", '{tile} is missing'],
  ['de', WAY, '{way}', '{way} must be a select'],
  ['de', WAY, `${WAY} {way}`, '{way} can only be a select'],
  ['de', MOVES, '{n, select, one {Zug} other {Züge}}', '{n} cannot be a select'],
  ['de', MOVES, '{n} Züge', '{n} is a number'],
  ['de', MOVES, '{n, plural, one {Zug} other {Züge}}', '{n} is never shown'],
  ['de', '{n, number, ::percent}', '{n, number}', '{n} lacks the number style'],
  ['de', WAY, '{way, select, U {hoch} other {quer}}', '{way} lacks the branch "D"'],
  ['de', GAP, 'Stein {n}', '{n} lacks the branch =0'],
  ['de', MOVES, '{n, plural, other {# Züge}}', '{n} lacks the plural form "one"'],
  ['ru', MOVES, '{n, plural, one {#} many {#} other {#}}', '{n} lacks the plural form "few"'],
  ['ru', MOVES, '{n, plural, =1 {#} few {#} many {#} other {#}}', '{n} lacks the plural form "one"'],
  ['ru', '{n} tiles', '{n, plural, one {#} few {#} other {#}}', '{n} lacks the plural form "many"'],
  ['ar', MOVES, '{n, plural, zero {#} one {#} few {#} many {#} other {#}}', '{n} lacks the plural form "two"'],
  ['ja', MOVES, '{n, plural, one {#} other {#}}', 'never uses'],
])('in %s, %j as %j is a fault', (tag, english, message, fault) => {
  expect(messageFaults(tag, english, message)).toEqual([expect.stringContaining(fault)]);
});

test.each([
  ['ja', MOVES, '{n, number}手'],
  ['fr', MOVES, '{n, plural, one {# coup} other {# coups}}'],
  ['ru', GAP, '{n, plural, =0 {окошко} other {фишка {n}}}'],
  ['ru', '{n} tiles', '{n, plural, one {#} few {#} many {#} other {#}}'],
  ['ar', MOVES, '{n, plural, =0 {لا} one {حركة} two {حركتان} few {#} many {#} other {#}}'],
])('in %s, %j as %j is sound', (tag, english, message) => {
  expect(messageFaults(tag, english, message)).toEqual([]);
});

test('a folder is held against the English, part by part and message by message', () => {
  const root = mkdtempSync(join(tmpdir(), 'words-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const files = {
    'en/a': { kept: 'a', lost: 'b', list: ['c', 'd'], group: { one: 'e' } },
    'de/a': { kept: 'a', list: ['c'], group: 'e', extra: 'f' },
    'en/b': {},
    'en/broken': {},
    'de/c': {},
    'en/generated-names': {},
    'de/generated-names': { name: '{adjective} {animal}', adjectives: ['Flinker'], animals: [] },
  };
  for (const [name, messages] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, `${name}.json`), JSON.stringify(messages));
  }
  writeFileSync(join(root, 'de/broken.json'), '{');
  expect(languageFaults('de', root).sort()).toEqual([
    'de/a.extra: is not in the English',
    'de/a.group: must be a group',
    'de/a.list.1: is missing',
    'de/a.lost: is missing',
    'de/b: the whole part is missing',
    expect.stringContaining('de/broken: is not JSON'),
    'de/c: English has no such part',
    'de/generated-names.animals: must be a list of words',
    'de/generated-names.name: must hold {adjective}, {animal} and {number}, once each',
  ]);
});
