import { begin, hurry, lessonOf, linkOf, playRound } from './learn-support.ts';
import { buttonOf, expect, expectAccessible, pressMoves, test } from './support.ts';

const VERSION_1 = `{"version":1,"data":{"current":"z","profiles":[{"id":"z","name":"<b>Zoë</b>","colour":2,"readAloud":false,
  "levels":{"one-slide":{"stars":3,"unaided":true},"go-round":{"stars":3,"unaided":true},"go-round-alone":{"stars":2,"unaided":true}},
  "results":[{"lesson":"one-slide","at":1790000000000,"moves":3,"par":1,"helped":false},
  {"lesson":"go-round-alone","at":1790500000000,"moves":3,"par":2,"helped":true}]}]}}`;

test.use({ reducedMotion: 'reduce' });

const headingOf = (page) => page.getByRole('heading', { level: 1 });
const askWho = (page) => page.getByRole('button', { name: 'Who is playing?' }).click();

async function openAsZoe(page) {
  await page.addInitScript((saved) => (localStorage['shuffle.learn'] ??= saved), VERSION_1);
  await page.goto('/#/learn');
}

test('children have their own progress, which a parent can read, export and import', async ({ page }) => {
  await openAsZoe(page);
  await expect(headingOf(page)).toHaveText('Hello, <b>Zoë</b>!');

  await askWho(page);
  await buttonOf(page, 'New player').click();
  await page.keyboard.type('Mary Ann');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(headingOf(page)).toHaveText('Hello, Mary Ann!');
  await expect(linkOf(page, 'Play level 1')).toBeVisible();

  await linkOf(page, 'Parents').click();
  const zoe = page.locator('.child-report', { hasText: 'Zoë' });
  await expect(zoe.getByRole('listitem').filter({ hasText: 'Turning' })).toContainText('Mastered');
  await expect(zoe.locator('.advice')).toContainText('<b>Zoë</b> can turn three tiles round');
  await expect(zoe.locator('.advice')).toContainText('needed a hint on the last board of “Your own turn”');
  await expect(zoe.locator('tbody td:last-child')).toHaveText(['1.5×', '3.0×']);
  await expectAccessible(page);

  const download = page.waitForEvent('download');
  await buttonOf(page, 'Export').click();
  const file = await (await download).path();
  await buttonOf(page, 'Remove <b>Zoë</b>').click();
  await buttonOf(page, 'Remove').click();
  await expect(zoe).toHaveCount(0);

  await page.locator('[type=file]').setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from('{') });
  await expect(page.locator('.notice.error')).toContainText('not an export');
  await page.locator('[type=file]').setInputFiles(file);
  await expect(zoe).toContainText('3 of 38 levels · 8 stars');
  await expect(page.locator('.child-report')).toHaveCount(2);
});

test('typing a name renames nobody, unless that was asked for', async ({ page }) => {
  const typeName = async (name, key) => {
    await page.getByLabel('Name', { exact: true }).fill(name);
    await page.keyboard.press(key);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  };
  await openAsZoe(page);
  await askWho(page);
  await typeName('Sam', 'Escape');
  await expect(headingOf(page)).toHaveText('Hello, <b>Zoë</b>!');
  await askWho(page);
  await typeName('Sam', 'Enter');
  await askWho(page);
  await buttonOf(page, 'Change name or colour').click();
  await typeName('Sammy', 'Enter');
  await askWho(page);
  await expect(page.locator('.profile-list .profile-name')).toHaveText(['<b>Zoë</b>', 'Sammy']);
});

test('a level begun in a fresh browser is stored, though another tab names the player', async ({ page, context }) => {
  const lesson = lessonOf('exactly-four');
  await hurry(page);
  const other = await context.newPage();
  await other.goto('/#/learn');
  await begin(page, lesson.id);
  await askWho(other);
  await other.getByLabel('Name', { exact: true }).fill('Mia');
  await buttonOf(other, 'Done').click();
  await expect(headingOf(other)).toHaveText('Hello, Mia!');
  await expect.poll(() => page.evaluate('localStorage["shuffle.learn"]')).toContain('Mia');

  for (const [index, round] of lesson.rounds.entries()) {
    if (index > 0) await page.keyboard.press('Enter');
    await playRound(page, lesson, round, (_, moves) => pressMoves(page, moves, 0));
  }
  await expect(other.getByRole('img', { name: '3 of 114 stars' })).toBeVisible();
  await expect(headingOf(other)).toHaveText('Hello, Mia!');
});

test('a plan that works is stored as Go is pressed', async ({ page }) => {
  const lesson = lessonOf('first-plan');
  const won = { start: '1 2/0 3', moves: 'L', helped: false };
  const unfinished = { [lesson.id]: { tries: 0, boards: [won, won, { ...won, start: '0 2/1 3', moves: '' }] } };
  const saved = JSON.parse(VERSION_1);
  Object.assign(saved.data.profiles[0], { unfinished });
  await page.addInitScript((text) => (localStorage['shuffle.learn'] ??= text), JSON.stringify(saved));
  await page.goto(`/#/learn?level=${lesson.id}`);
  await expect(buttonOf(page, 'Go')).toBeVisible();
  await pressMoves(page, 'UL');
  await buttonOf(page, 'Go').click();
  await linkOf(page, 'Map').click();
  await expect(page.getByRole('img', { name: '11 of 114 stars' })).toBeVisible();
});
