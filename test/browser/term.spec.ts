import { parseRiddle, RIDDLES, searchRiddle } from '../../src/riddles/index.ts';
import { clientsOf } from '../support/friend-clients.ts';
import { PICTURES, tapPictures, titleOf } from './class-support.ts';
import { linkOf } from './learn-support.ts';
import { boardOf, buttonOf, expect, expectAccessible, pressMoves, test, tokenOf } from './support.ts';

const NAMES = `Ada Ben Cleo Dev Eli Fay Gus Hana Ivo Jun Kai Lea Max Noor Omar Pia Quinn Ravi Semen Tara Uma Vic Wen Xia
  Yusuf Zoë Anal Bo`.split(/\s+/);
const LIST = ['Oak School', 'Surname;First name;Born', 'Brown;Sam;2019', 'Green;Sam;2019']
  .concat(NAMES.map((name) => `Secret;${name};2019`))
  .join('\r\n');

const tabOf = (teacher, name) => teacher.getByRole('radio', { name, exact: true });
const linkOfCard = (teacher, name) => teacher.locator('[data-link]', { hasText: name }).getAttribute('data-link');
const storedStars = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage).flatMap((key) =>
      key.endsWith('.journey') ? Object.keys(JSON.parse(localStorage[key]).data.stars) : [],
    ),
  );

async function solveRiddle(page, id) {
  const riddle = parseRiddle(RIDDLES.find((each) => each.id === id).text);
  await expect(boardOf(page)).toBeFocused();
  await pressMoves(page, searchRiddle(riddle, { positions: 9999, timeMs: 1, now: () => 0 }).moves, 0);
}

test('a teacher runs a term, from the class list to the year’s end', async ({ page: teacher, browser }) => {
  test.slow();
  const newPage = async () => (await browser.newContext()).newPage();
  const sent = [];
  teacher.on('request', (request) => sent.push(request.url().split('#')[0], request.postData()));
  await teacher.setViewportSize({ width: 1366, height: 650 });
  await teacher.goto('/#/class?new=1');
  await buttonOf(teacher, 'Start a class').click();
  await teacher.getByLabel('Let new children and devices in').click();
  await buttonOf(teacher, 'Add a class list').click();
  const file = { name: 'class.csv', mimeType: 'text/csv', buffer: Buffer.from(`\ufeff${LIST}`, 'utf16le') };
  await teacher.locator('input[type=file]').setInputFiles(file);
  await expect(teacher.getByRole('checkbox', { name: 'Sam G' })).toBeChecked();
  await expectAccessible(teacher);
  await buttonOf(teacher, 'Add the ticked children (30)').click();
  await expect(teacher.locator('[data-link]')).toHaveCount(30);
  const [ada, ben] = [await linkOfCard(teacher, 'Ada'), await linkOfCard(teacher, 'Ben')];
  const label = await teacher.locator('[data-link]', { hasText: 'Ada' }).locator('p').getAttribute('aria-label');
  const adasPictures = label.match(new RegExp(PICTURES.join('|'), 'g'));
  await linkOf(teacher, 'Back').click();

  await buttonOf(teacher, 'Make a link').click();
  const colleague = await newPage();
  await colleague.goto(await teacher.locator('[data-link]').getAttribute('data-link'));
  await expectAccessible(teacher);
  await buttonOf(colleague, 'Join as a teacher').click();
  await buttonOf(colleague, 'Open: Rocks and rails').click();

  // Her card lets Ada into a tablet that was never invited. On the next, Ben's card has been, so her pictures do.
  const [first, second] = [await newPage(), await newPage()];
  await first.goto(ada);
  await expect(titleOf(first)).toHaveText('Hello, Ada!');
  expect(first.url()).not.toContain('card');
  await linkOf(first, 'Hills 1').click();
  const saved = first.waitForResponse((answer) => /collection$/.test(answer.url()) && answer.status() === 204);
  await solveRiddle(first, 'hills-1');
  await saved;
  await second.goto(ben);
  await buttonOf(second, 'Someone else’s turn').click();
  await buttonOf(second, 'Ada').click();
  await tapPictures(second, adasPictures);
  await expect(linkOf(second, 'Hills 1, done')).toBeVisible();
  await expect.poll(() => storedStars(second)).toEqual(['hills-1']);

  await tabOf(teacher, 'Now').check();
  await expect(teacher.getByRole('row', { name: 'Ada' }).getByRole('cell').first()).toHaveText('Done alone');
  await expect(teacher.getByRole('rowheader')).toHaveCount(30);
  const scrolls = () =>
    [document.documentElement, ...document.querySelectorAll('.grid .card')].some(
      (each) => each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth,
    );
  expect(await teacher.evaluate(scrolls)).toBe(false);

  await linkOf(teacher, 'Projector').click();
  const next = buttonOf(teacher, 'Next move of the solution');
  for (let move = 0; move < RIDDLES.find(({ id }) => id === 'railway-5').fewest; move++) await next.click();
  await expect(next).toBeDisabled();
  await expect(teacher.getByRole('main')).not.toContainText('Ada');
  await expectAccessible(teacher);
  await linkOf(teacher, 'Back').click();
  await buttonOf(teacher, 'Close: Rocks and rails').click();
  await expect(second.getByText('There are no tasks yet.')).toBeVisible();
  await expectAccessible(teacher);
  await tabOf(teacher, 'Report').check();
  await expect(teacher.getByRole('row', { name: 'Ada' }).first().getByRole('img')).toHaveAccessibleName(
    /Done alone 1.*Done with hints 0.*Not done 5/,
  );
  await expectAccessible(teacher);

  await tabOf(teacher, 'Children').check();
  await buttonOf(teacher, 'Ada').click();
  await buttonOf(teacher, 'Reset the picture password').click();
  await expect(teacher.getByRole('dialog').getByRole('listitem')).toHaveCount(3);
  await teacher.keyboard.press('Escape');
  await first.goto(ada);
  await expect(titleOf(first)).toContainText('This card no longer works.');

  for (const name of ['Remove the second teacher', 'Clear the class']) {
    await buttonOf(teacher, name).click();
    await buttonOf(teacher.getByRole('dialog'), name).click();
  }
  await expect(colleague.getByRole('alert')).toContainText('you are not in it any more');
  await expect(buttonOf(teacher, 'Ada')).toBeHidden();
  await tabOf(teacher, 'Tasks').check();
  await expect(teacher.getByText('Prepared')).toBeVisible();
  expect(sent.join()).not.toMatch(new RegExp(`Secret|Brown|2019;|${ada.slice(-43)}`));
  for (const other of [colleague, first, second]) await other.context().close();
});

test('a set for some children is copied to another class of the same name', async ({ page, baseURL }) => {
  await page.goto('/#/class?new=1');
  await page.getByLabel('Name of the class').fill('Room 4');
  await buttonOf(page, 'Start a class').click();
  await tabOf(page, 'Tasks').check();
  const { groups, classes } = clientsOf({ server: baseURL, fetch, token: await tokenOf(page) });
  const [{ id }] = (await groups.list()).groups;
  const other = await groups.create({ kind: 'class', name: 'Room 4' });
  const [ada] = (await classes.enrol(id, ['Ada', 'Ben'])).pupils;

  await buttonOf(page, 'New set').click();
  await page.getByLabel('Name of the set').fill('Catch up');
  await page.getByLabel('Only for some children').check();
  await page.getByRole('checkbox', { name: 'Ada' }).check();
  await tabOf(page, 'Riddles').check();
  await page.getByRole('checkbox', { name: 'Meadow 3' }).check();
  await buttonOf(page, 'Save for later').click();
  await buttonOf(page, 'More: Catch up').click();
  await page.getByRole('button', { name: other.code }).click();
  await expect(page.getByText('Copied to')).toBeVisible();
  const set = { name: 'Catch up', state: 'draft', tasks: [{ id: 'meadow-3' }] };
  expect((await classes.term(id)).sets).toMatchObject([{ ...set, pupils: [ada.id] }]);
  expect((await classes.term(other.id)).sets).toMatchObject([{ ...set, pupils: null }]);

  await linkOf(page, 'Worksheet').click();
  await expect(page.locator('.paper-moves span')).toHaveCount(RIDDLES[2].fewest);
  await expectAccessible(page);
  await page.goto('/#/friends');
  await expect(page.getByRole('link', { name: /Room 4.*2 children/ })).toBeVisible();
  await expect(page.getByRole('link', { name: other.code })).toContainText('0 children');
});
