import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, shuffle } from '../support/cli.ts';
import { command } from '../support/command.ts';
import { onBothDatabases } from '../support/databases.ts';
import { badFiles, card, HEIC } from '../support/picture-files.ts';

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, bytes] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

const rows = ({ stdout }) =>
  stdout
    .split('\n')
    .slice(0, -1)
    .map((line) => line.split('\t'));

onBothDatabases('shuffle pictures', ({ location, open }) => {
  async function catalogue() {
    const env = { DATABASE_URL: await location() };
    await open(env.DATABASE_URL);
    return (...args) => command(['pictures', ...args], { env });
  }

  test('adds a folder, passing over stray files and skipping duplicates', async () => {
    const pictures = await catalogue();
    const folder = folderOf([
      ['a_red-barn.PNG', await card().png().toBuffer()],
      [
        'b same pixels.png',
        await card()
          .withExif({ IFD0: { Artist: 'Another' } })
          .png()
          .toBuffer(),
      ],
      ['deeper/phone.heic', HEIC],
      ['.DS_Store', 'litter'],
      ['._a_red-barn.PNG', 'litter'],
      ['Thumbs.db', 'litter'],
      ['notes.txt', 'no picture'],
    ]);
    symlinkSync(folder, join(folder, 'deeper/loop'));

    const first = await pictures('add', folder, '--category', 'Bauernhöfe', '--credit', 'Our own');
    expect(first.stderr).toMatch(/\[1\/4\].*\[4\/4\].*2 added, 1 already there, 0 refused/s);
    expect(first.status).toBe(0);
    expect(rows(first).map((row) => row.slice(1))).toEqual([
      ['Bauernhöfe', 'a red barn', 'Our own'],
      ['Bauernhöfe', 'phone', 'Our own'],
    ]);
    expect((await pictures('list', '--category', ' BAUERNHO\u0308FE')).stdout).toBe(first.stdout);
    expect(await pictures('add', folder, '--category', 'Other')).toMatchObject({ status: 0, stdout: '' });
  });

  test('a picture moves to a category as that is spelt, and its only picture may respell it', async () => {
    const pictures = await catalogue();
    const [[id, , title]] = rows(await pictures('list', '--category', 'Space'));
    const move = (category) => pictures('move', id, 'nothing', '--category', category);
    expect(await move('aNIMALS')).toMatchObject({
      status: 1,
      stdout: `Moved ${title} to Animals.\n`,
      stderr: expect.stringContaining('No picture has the id nothing'),
    });
    await move('ours');
    await move('Ours');
    expect(rows(await pictures('list', '--category', 'OURS')).map((row) => row.slice(0, 2))).toEqual([[id, 'Ours']]);
  });

  test('a removed picture stays removed, a bundled one too', async () => {
    const pictures = await catalogue();
    const before = rows(await pictures('list'));
    expect(before.length).toBeGreaterThanOrEqual(24);
    expect((await pictures('remove', before[0][0])).status).toBe(0);
    expect(rows(await pictures('list'))).toEqual(before.slice(1));
    expect(await pictures('remove', before[0][0])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('No picture'),
    });
  });
});

test('add carries on past bad files, names each with its cause, and exits 1', async () => {
  const bad = await badFiles();
  const folder = folderOf([...bad, ['z\x1b[2Jgood.png', await card().png().toBuffer()]]);
  const result = shuffle(['pictures', 'add', join(folder, 'missing.jpg'), folder, '--category', 'aNiMaLs']);
  expect(result.status).toBe(1);
  for (const [name, , cause] of [...bad, ['missing.jpg', undefined, /no such file/]]) {
    expect(
      result.stderr
        .split('\n')
        .find((line) => line.includes(`${name}:`))
        .split('refused')[1],
    ).toMatch(cause);
  }
  expect(rows(result).map((row) => row[1])).toEqual(['Animals']);
  expect(result.stdout + result.stderr).not.toContain('\x1b');
});

test('a named file that is no picture, or a folder with none, is a failure', async () => {
  const folder = folderOf([['notes.txt', 'no picture']]);
  const add = (path) => command(['pictures', 'add', path, '--category', 'Notes']);
  expect(await add(join(folder, 'notes.txt'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not a picture'),
  });
  expect(await add(folder)).toMatchObject({ status: 1, stderr: expect.stringContaining('no pictures') });
});

test('a mistyped database is refused, except by add, which says that it made one', async () => {
  const folder = folderOf([['card.png', await card().png().toBuffer()]]);
  const database = join(folder, 'typo.db');
  const pictures = (...args) => command(['pictures', ...args, '--database', database]);
  for (const args of [['list'], ['remove', 'lift-off'], ['move', 'lift-off', '--category', 'Ours']])
    expect(await pictures(...args)).toEqual({
      status: 1,
      stdout: '',
      stderr: `shuffle: There is no database at ${database}.\n`,
    });
  expect(existsSync(database)).toBe(false);
  const add = () => pictures('add', join(folder, 'card.png'), '--category', 'Ours');
  expect(await add()).toMatchObject({ status: 0, stderr: expect.stringContaining('a new one was created') });
  expect((await add()).stderr).not.toContain('database');
});

test('a missing, blank or reserved category is wrong usage', async () => {
  for (const [verb, category] of [
    ['add', 'all'],
    ['move', ' MY  photos'],
  ]) {
    expect(await command(['pictures', verb, 'a', '--category', category])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('keeps the name'),
    });
  }
  expect((await command(['pictures', 'add', 'a.jpg'])).status).toBe(2);
  expect((await command(['pictures', 'add', 'a.jpg', '--category', ' '])).status).toBe(2);
});
