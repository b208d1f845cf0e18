import { formatRiddle, parseRiddle, RIDDLES, riddleOfSeed, searchRiddle } from '../../src/riddles/index.ts';
import { hurry } from './learn-support.ts';
import { boardOf, buttonOf, expect, expectAccessible, PHONE, pressMoves, spoken, statOf, test } from './support.ts';

const linkTo = (text) => `/#/riddle?r=${encodeURIComponent(text)}`;
const riddleOf = (page) => boardOf(page).getAttribute('data-riddle');
const expectStart = (page, start) => expect.poll(async () => (await riddleOf(page)).split(' > ')[0]).toBe(start);
const sayingOf = (page) => page.locator('.saying');
const wayHome = async (page) =>
  searchRiddle(parseRiddle(await riddleOf(page)), { positions: 50_000, timeMs: Infinity, now: () => 0 }).moves;

test('a riddle is played by keyboard and by ear, with hints in three steps, and its animal is collected', async ({
  page,
}) => {
  await page.goto('/#/riddle?id=railway-2');
  await expect(boardOf(page)).toHaveAttribute('data-riddle', '. - P/. 0 . > . P ./. . .');
  for (const [key, said] of [
    ['b', 'Row 1: plain tile, rails across (house: Elephant), Elephant.'],
    ['t', 'Elephant, row 1, column 3.'],
    ['ArrowDown', 'A tile with rails slides only along them.'],
  ]) {
    await page.keyboard.press(key);
    await expect(spoken(page)).toContainText(said);
  }
  for (const step of [
    /in the way.*rails across.*row 1, column 2/,
    /must get to.*row 1, column 1/,
    /arrow.*plain tile right/,
  ]) {
    await page.keyboard.press('h');
    await expect(sayingOf(page)).toHaveText(step);
  }
  await expectAccessible(page);

  await pressMoves(page, 'LR');
  await pressMoves(page, await wayHome(page));
  await expect(sayingOf(page)).toContainText('took you 6 moves. It can be done in 4.');
  await expect(page.getByRole('img', { name: '2 of 3 stars' })).toBeVisible();
  await buttonOf(page, 'Watch').first().click();
  await page.getByRole('slider').press('End');
  await expect(page.locator('figcaption')).toHaveText(['Your way6 / 6', 'The shortest way4 / 4']);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await buttonOf(page, 'Again').click();
  await pressMoves(page, 'L');
  await buttonOf(page, 'Start again').click();
  await pressMoves(page, await wayHome(page));
  await page.getByRole('link', { name: 'Back to the map' }).click();
  await expect(page.getByRole('img', { name: '3 of 600 stars' })).toBeVisible();
  await expect(page.getByRole('img', { name: /at home/ })).toHaveAttribute('alt', 'Elephant (at home)');
});

test('a dead end is told at the next pause, with a way back that outlasts a reload', async ({ page }) => {
  const text = '. * 0/A . . > . . A/. . .';
  await page.goto(linkTo(text));
  await buttonOf(page, 'Share').click();
  expect(await page.locator('[data-link]').getAttribute('data-link')).toContain(
    String(new URLSearchParams({ r: text })),
  );
  await page.keyboard.press('Escape');
  await expect(page.locator('dialog')).toHaveCount(0);
  await pressMoves(page, 'RR');
  await expect(sayingOf(page)).toContainText('From here there is no way home.');
  await page.reload();
  await expectStart(page, '0 . #/A . .');
  await page.getByRole('button', { name: /^Go back/ }).click();
  await expectStart(page, '. * 0/A . .');
  await expect(statOf(page, 'Moves')).toHaveText('0');
});

test('an address with no riddle in it says why', async ({ page }) => {
  for (const [address, problem] of [
    [linkTo('A <b/0 . > . A/. .'), 'START, row 1, column 2: "<b" is not a tile'],
    ['/#/riddle?id=moon-1', 'There is no riddle at this address.'],
    [linkTo('A 0 > A .'), 'every animal is home already'],
    [linkTo('A # ./0 # . > . . A/. . .'), 'This riddle cannot be solved.'],
  ]) {
    await page.goto(address);
    await expect(page.getByRole('main')).toContainText(problem);
  }
});

test('after the last world a new riddle is made, and it waits until it is solved', async ({ page }) => {
  const stars = Object.fromEntries(RIDDLES.map(({ id }) => [id, 3]));
  const riddles = [{ at: 1, id: 'island-30', step: 14, outcome: 'fine', alone: true }];
  const journey = JSON.stringify({ version: 1, data: { stars, animals: [], lessons: [], riddles } });
  await page.addInitScript((saved) => (localStorage['shuffle.journey'] ??= saved), journey);
  await page.goto('/#/album');
  await page.getByRole('link', { name: 'Next Riddle' }).click();
  const made = await riddleOf(page);
  expect(RIDDLES.map(({ text }) => text)).not.toContain(made);
  await page.goBack();
  await page.getByRole('link', { name: 'Next Riddle' }).click();
  expect(await riddleOf(page)).toBe(made);
  await pressMoves(page, await wayHome(page), 0);
  await expect(sayingOf(page)).toContainText('that is the fewest there can be');
  await page.goto('/#/riddle');
  await expect(statOf(page, 'Moves')).toHaveText('0');
  expect(await riddleOf(page)).not.toBe(made);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a child who cannot read goes from the first screen through a picture, riddles and a lesson', async ({
    page,
  }) => {
    await hurry(page);
    await page.goto('/');
    await page.getByRole('link', { name: 'For children' }).tap();
    const views = new Set();
    // The child taps an arrow if there is one, or else the big button, or else the lamp.
    const choices = [
      '[data-tile]:has(.arrow)',
      '.main-button:not([aria-disabled=true])',
      'button:text-matches("Hint|More help")',
    ];
    await expect(async () => {
      views.add(new URL(page.url()).hash.split('?')[0]);
      for (const choice of choices) {
        if ((await page.locator(choice).count()) === 0) continue;
        await page.locator(choice).tap({ timeout: 1000 });
        break;
      }
      expect(await page.evaluate('localStorage["shuffle.lessons"]')).toContain('"one-slide":{');
    }).toPass({ intervals: [50], timeout: 90_000 });
    expect([...views]).toEqual(['#/album', '#/riddle', '#/learn']);
  });
});

test('the riddle of a day is the same for everyone, and leads back to that day', async ({ page }) => {
  await page.goto('/#/riddle?day=2026-12-31');
  await expect(boardOf(page)).toHaveAttribute('data-riddle', formatRiddle(riddleOfSeed('2026-12-31').riddle));
  await pressMoves(page, await wayHome(page), 0);
  await buttonOf(page, 'Next').click();
  await expect(page).toHaveURL(/#\/daily\?day=2026-12-31/);
  expect(await page.evaluate('localStorage["shuffle.days"]')).toContain('"2026-12-31":{"riddle"');
});
