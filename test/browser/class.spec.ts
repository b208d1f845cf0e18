import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { nearWay } from '../../src/coach/index.ts';
import { CLI } from '../support/serve.ts';
import {
  cutOffServer,
  join,
  MIA,
  OWL,
  openOwl,
  PICTURES,
  SAM,
  solveOwl,
  startClass,
  tapPictures,
  titleOf,
} from './class-support.ts';
import { lessonOf, linkOf, playRound } from './learn-support.ts';
import { faceOf, renameTo } from './players-support.ts';
import {
  boardOf,
  buttonOf,
  expect,
  expectAccessible,
  positionOf,
  pressMoves,
  spoken,
  test,
  wander,
} from './support.ts';

const LESSON = lessonOf('go-round-alone');

const cellsOf = (teacher, name) => teacher.getByRole('row', { name }).getByRole('cell');
const picturesOf = ({ password }) => [...password].map((digit) => PICTURES[digit]);

test('a teacher sees how two children get on, who share a tablet and then change it', async ({ page, browser }) => {
  const teacher = await (await browser.newContext()).newPage();
  await teacher.goto('/#/class?new=1');
  await teacher.getByLabel('Name of the class').fill('Otters');
  await buttonOf(teacher, 'Start a class').click();
  await buttonOf(teacher, 'Set tasks').click();
  await teacher.getByRole('checkbox', { name: 'First slides' }).check();
  for (const level of [1, 2, 4, 5]) await teacher.getByRole('checkbox', { name: `Level ${level}:` }).uncheck();
  await teacher.getByRole('radio', { name: 'Picture puzzles' }).check();
  await teacher.getByRole('radio', { name: '2×2' }).check();
  await teacher.getByRole('checkbox', { name: OWL }).check();
  await buttonOf(teacher, 'Set 2 tasks').click();
  const link = await teacher.locator('[data-link]').getAttribute('data-link');

  await page.clock.install();
  await page.goto(link);
  for (const name of ['I am new here', 'Yes, I want to join']) await buttonOf(page, name).click();
  await page.getByLabel('Your first name').fill('Big Shit');
  await buttonOf(page, 'Next').click();
  await expect(page.getByRole('alert')).toContainText('That name might upset someone.');
  await buttonOf(page, 'Back').click();
  await join(page, 'Mia', MIA);
  await expect(teacher.getByRole('dialog').locator('[data-link]')).toBeVisible();
  await teacher.keyboard.press('Escape');
  await expect(spoken(page)).not.toContainText('Fish');
  expect(await page.evaluate(() => localStorage['shuffle.seats'])).toMatch(/"password":"0\.\d+"/);
  const board = await openOwl(page);
  await expect(cellsOf(teacher, 'Mia')).toHaveText(['Not done', 'Working on it']);
  await page.clock.fastForward('01:40');
  await expect(cellsOf(teacher, 'Mia')).toHaveText(['Not done', 'Stuck now']);
  await wander(page, 2);
  await page.clock.fastForward('00:03');
  await expect(cellsOf(teacher, 'Mia')).toHaveText(['Not done', 'Working on it']);
  await wander(page, 28);
  await expect(teacher.getByRole('status').filter({ hasText: 'Stuck now' })).toContainText(`Mia · ${OWL}`);
  await expectAccessible(teacher);

  // She walks away. The teacher is told so, and the tablet asks who is there.
  await page.clock.fastForward('11:00');
  await expect(cellsOf(teacher, 'Mia')).toHaveText(['Not done', 'Not done']);
  await expect(titleOf(page)).toHaveText('Tap your three pictures.');
  await expectAccessible(page);
  await buttonOf(page, 'I am not Mia').click();
  await join(page, '=Sam', SAM);
  expect(await openOwl(page)).toEqual(board);
  await buttonOf(page, 'Hint').click();
  await page.context().setOffline(true);
  await solveOwl(page);
  await expect(page.getByText('Your work is safe here.')).toBeVisible();
  await page.context().setOffline(false);
  await expect(cellsOf(teacher, 'Sam')).toHaveText(['Not done', 'Done with hints']);

  await faceOf(page).click();
  await linkOf(page, 'Find my name in Otters').click();
  await buttonOf(page, 'Mia').click();
  await tapPictures(page, SAM);
  await expect(page.getByRole('alert')).toContainText('Those are not your pictures.');
  await tapPictures(page, MIA);
  await expect(titleOf(page)).toHaveText('Hello, Mia!');
  await expect(linkOf(page, `${OWL}, done`)).toHaveCount(0);
  await linkOf(page, 'Level 3').click();
  await buttonOf(page, 'Let’s go').click();
  for (const round of LESSON.rounds) {
    await playRound(page, LESSON, round, (_, moves) => pressMoves(page, moves, 0));
    await page.keyboard.press('Enter');
  }
  await expect(cellsOf(teacher, 'Mia')).toHaveText(['Done alone', 'Not done']);

  const tab = await page.context().newPage();
  await tab.goto('/#/album');
  await expect(titleOf(tab)).toHaveText('Tap your three pictures.');
  await tab.close();

  // Once the inviting is over, the code gives a new tablet the class's name and no more.
  await expect(teacher.getByText(/It turns off by itself in (30|2\d) minutes/)).toBeVisible();
  await teacher.getByLabel('Let new children and devices in').click();
  await expect(teacher.getByText('It turns off by itself')).toBeHidden();
  const tablet = await (await browser.newContext()).newPage();
  await tablet.goto(link);
  await expect(titleOf(tablet)).toHaveText('Ask your teacher to invite you.');
  await expect(tablet.getByRole('main')).toContainText('Otters');
  await expect(tablet.getByRole('main')).not.toContainText('Mia');
  await expectAccessible(tablet);
  await buttonOf(teacher, 'Invite').click();
  await expect(tablet.getByText('Device 2')).toBeVisible();
  await teacher.keyboard.press('Escape');

  await buttonOf(teacher, '=Sam').click();
  await buttonOf(teacher, 'Reset the picture password').click();
  const drawn = teacher.getByRole('dialog').getByRole('listitem');
  await expect(drawn).toHaveCount(3);
  const pictures = await drawn.allTextContents();
  await expectAccessible(teacher);
  await teacher.keyboard.press('Escape');
  await buttonOf(tablet, '=Sam').click();
  await tapPictures(tablet, pictures);
  await expect(linkOf(tablet, `${OWL}, done`)).toBeVisible();

  await teacher.getByRole('radio', { name: 'Report' }).check();
  const [download] = await Promise.all([teacher.waitForEvent('download'), buttonOf(teacher, 'Export as CSV').click()]);
  expect(
    readFileSync(await download.path(), 'utf8')
      .split('\r\n')
      .slice(1, -1)
      .map((line) => line.replace(/,.*",/, ',')),
  ).toEqual([`"'=Sam","Not done"`, `"'=Sam","Done with hints"`, '"Mia","Done alone"', '"Mia","Not done"']);

  await teacher.getByRole('radio', { name: 'Children' }).check();
  await buttonOf(teacher, '=Sam').click();
  await teacher.getByLabel('Name', { exact: true }).fill('Sam');
  await buttonOf(teacher, 'Save').click();
  await expect(titleOf(tablet)).toHaveText('Hello, Sam!');
  const remove = teacher.getByRole('button', { name: /^Remove/ });
  await remove.click();
  await remove.nth(1).click();
  await expect(tablet.getByRole('alert')).toContainText('you are not in it any more');
  await teacher.keyboard.press('Escape');

  await buttonOf(teacher, 'Devices').click();
  await expect(teacher.getByRole('dialog').getByRole('listitem').first()).toContainText('Mia');
  await expectAccessible(teacher);
  await buttonOf(teacher, 'Drop device 1').click();
  await buttonOf(teacher, 'Drop').click();
  await page.reload();
  await expect(titleOf(page)).toHaveText('Ask your teacher to invite you.');
  await teacher.goto('/#/profile');
  await buttonOf(teacher, 'Erase everything').click();
  await expect(teacher.getByRole('alert')).toContainText(/teacher of .?Otters/);
  for (const other of [teacher, tablet]) await other.context().close();
});

test('a lone pupil is locked, gets in offline, but not by reset pictures, and is freed with the class', async ({
  page,
  server,
}) => {
  const otters = await startClass(server.url);
  await page.goto(otters.link);
  await join(page, 'Mia', MIA);
  const { id: member } = await otters.pupil('Mia');

  // The end of her turn locks her other tab too, whatever its address.
  const tab = await page.context().newPage();
  await tab.goto('/#/album');
  await tapPictures(tab, MIA);
  await expect(tab.getByRole('navigation')).toBeVisible();
  expect(new URL(tab.url()).hash).toBe('#/album');
  await buttonOf(page, 'Someone else’s turn').click();
  await expect(titleOf(page)).toHaveText('Find your name.');
  await expect(titleOf(tab)).toHaveText('Tap your three pictures.');
  await tab.close();
  await page.goto('/#/class?new=1');
  await expect(titleOf(page)).toHaveText('Tap your three pictures.');

  let reconnect = await cutOffServer(page);
  await tapPictures(page, SAM);
  await expect(page.getByRole('alert')).toContainText('Those are not your pictures.');
  await tapPictures(page, MIA);
  await openOwl(page);
  await solveOwl(page);

  const drawn = picturesOf(await otters.classes.newPassword(otters.id, member));
  await reconnect();
  await expect(titleOf(page)).toHaveText('Tap your three pictures.');
  reconnect = await cutOffServer(page);
  await tapPictures(page, MIA);
  await expect(page.getByRole('alert')).toContainText('The server is not answering.');
  await reconnect();
  await tapPictures(page, drawn);
  await expect.poll(async () => (await otters.pupil('Mia')).done).toEqual({ 'picture:night-owl.1': 'alone' });

  await buttonOf(page, 'Someone else’s turn').click();
  await expect(titleOf(page)).toHaveText('Find your name.');
  await otters.groups.delete(otters.id);
  await page.goto('/#/album');
  await expect(page.getByRole('img', { name: 'Owl by moonlight, solved' })).toBeVisible();
});

test('an erased tablet gets its pupil back locked, with no new invitation, and an adult can clear it', async ({
  page,
  context,
  server,
}) => {
  const otters = await startClass(server.url);
  await page.goto(otters.link);
  await join(page, 'Mia', MIA);
  await otters.groups.change(otters.id, { locked: true });
  await expect.poll(() => context.cookies()).toHaveLength(1);
  await page.goto('/icon.svg');
  await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);

  await page.goto('/');
  await expect(titleOf(page)).toHaveText('Tap your three pictures.');
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await tapPictures(page, MIA);
  await expect(linkOf(page, OWL)).toBeVisible();

  await buttonOf(page, 'Someone else’s turn').click();
  await expect(titleOf(page)).toHaveText('Find your name.');
  await faceOf(page).click();
  await buttonOf(page, 'For adults: clear this device').click();
  const sum = page.getByText(/^To go on, work out/);
  const [one, other] = (await sum.textContent()).match(/\d+/g);
  await sum.fill(String(one * other));
  await buttonOf(page, 'Clear').click();
  await expect(page.getByRole('navigation')).toBeVisible();
  await expect(faceOf(page)).not.toHaveAccessibleName(/Mia/);
  expect(await otters.pupil('Mia')).toBeDefined();
});

test('a pupil’s rename reaches the teacher, who has the class back by the operator’s link', async ({
  page,
  browser,
  server,
}) => {
  const otters = await startClass(server.url);
  await page.goto(otters.link);
  await join(page, 'Mia', MIA);
  const env = { ...process.env, DATABASE_URL: undefined, SHUFFLE_HOME: server.home };
  const [link] = /#\/friends\?recover=\S+/.exec(
    execFileSync(process.execPath, [CLI, 'groups', 'recover', otters.id], { env, stdio: 'pipe' }),
  );
  const teacher = await (await browser.newContext()).newPage();
  await teacher.goto(`/${link}`);
  await buttonOf(teacher, 'Take it over here').click();
  await expect(buttonOf(teacher, 'Mia')).toBeVisible();

  await renameTo(page, 'Mia K');
  await expect(buttonOf(teacher, 'Mia K')).toBeVisible();
  await expect(titleOf(page)).toHaveText('Hello, Mia K!');
  await buttonOf(page, 'Leave the class').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Leave the class' }).click();
  await expect(page.getByText('This device has left the class.').first()).toBeVisible();
  await teacher.reload();
  await expect(buttonOf(teacher, 'Mia K')).toBeVisible();
  await teacher.context().close();
});

test('a child in no class plays a lesson and a picture with no request about classes', async ({ page }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto('/#/learn?level=one-slide');
  await buttonOf(page, 'Let’s go').click();
  await page.goto('/#/album?picture=next');
  await expect(boardOf(page)).toBeFocused();
  await pressMoves(page, nearWay(await positionOf(page), 6), 0);
  await expect(buttonOf(page, 'Next')).toBeVisible();
  expect(asked.filter((url) => url.includes('/groups'))).toEqual([]);
});
