import { parseRiddle, searchRiddle } from '../../src/riddles/index.ts';
import { begin, hurry, lessonOf, linkOf, playRound } from './learn-support.ts';
import { boardOf, buttonOf, expect, expectAccessible, pressMoves, test } from './support.ts';

const VERSION_1 = `{"version":1,"data":{"current":"z","profiles":[{"id":"z","name":"<b>Zoë</b>","colour":2,"readAloud":false,
  "levels":{"one-slide":{"stars":3,"unaided":true},"go-round":{"stars":3,"unaided":true},"go-round-alone":{"stars":2,"unaided":true}},
  "results":[{"lesson":"one-slide","at":1790000000000,"moves":3,"par":1,"helped":false},
  {"lesson":"go-round-alone","at":1790500000000,"moves":3,"par":2,"helped":true}]}]}}`;

const headingOf = (page) => page.getByRole('heading', { level: 1 });

async function openAsZoe(page) {
  await page.addInitScript((saved) => (localStorage['shuffle.learn'] ??= saved), VERSION_1);
  await page.goto('/#/learn');
}

test('a parent reads what riddles show of the open child, and where lessons and pictures were hard', async ({
  page,
}) => {
  const tries = [
    { at: 1, step: 3, outcome: 'easy' },
    { at: 2, step: 9, outcome: 'hard' },
  ];
  const album = JSON.stringify({ version: 1, data: { pictures: { fox: 1 }, tries } });
  await page.addInitScript((saved) => (localStorage['shuffle.album'] = saved), album);
  const riddles = [9, 2, 1].map((days, index) => {
    const at = Date.now() - days * 86_400_000;
    return { at, id: `farm-${index + 9}`, step: 9, outcome: 'fine', tested: index + 5, alone: true };
  });
  const journey = JSON.stringify({ version: 1, data: { stars: {}, animals: [], lessons: [], riddles } });
  await page.addInitScript((saved) => (localStorage['shuffle.journey'] = saved), journey);
  await openAsZoe(page);
  await expect(headingOf(page)).toHaveText('Hello, <b>Zoë</b>!');
  await linkOf(page, 'Parents').click();
  const zoe = page.locator('.child-report');
  await expect(zoe).toContainText('3 of 38 levels · 8 stars · 1 picture');
  await expect(zoe.locator('.advice')).toContainText('<b>Zoë</b> has solved riddles of depth 5 or more alone');
  await expect(zoe.locator('.advice')).toContainText('needed a hint on the last board of “Your own turn”');
  await expect(zoe.locator('.advice')).toContainText('1 of the last 2 picture puzzles hard, most recently a 3×3');
  await expect(zoe.locator('tbody td')).toHaveText(['1 of 1', '–', '2 of 2', '5']);
  await expectAccessible(page);

  // What they solve together earns its stars, but is no evidence of the child alone.
  await page.locator('.together').click();
  const riddle = parseRiddle(await boardOf(page).getAttribute('data-riddle'));
  await pressMoves(page, searchRiddle(riddle, { positions: 50_000, timeMs: Infinity, now: () => 0 }).moves, 0);
  await page.goBack();
  await expect(zoe).toContainText('11 stars');
  await expect(zoe.locator('tbody td')).toHaveText(['1 of 1', '–', '2 of 2', '5']);
});

test('a level that the album sent a child to leads back to a picture, and other tabs see its stars', async ({
  page,
  context,
}) => {
  const lesson = lessonOf('exactly-four');
  await hurry(page);
  const other = await context.newPage();
  await other.goto('/#/learn');
  await begin(page, `${lesson.id}&from=album`);
  for (const [index, round] of lesson.rounds.entries()) {
    if (index > 0) await page.keyboard.press('Enter');
    await playRound(page, lesson, round, (_, moves) => pressMoves(page, moves, 0));
  }
  await expect(other.getByRole('img', { name: '3 of 600 stars' })).toBeVisible();
  await expect(buttonOf(page, 'Picture')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/#\/album\?picture=.*after=exactly-four/);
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
  await expect(page.getByRole('img', { name: '11 of 600 stars' })).toBeVisible();
});
