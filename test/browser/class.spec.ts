import { readFileSync } from 'node:fs';
import { nearWay } from '../../src/coach/index.ts';
import { lessonOf, linkOf, playRound } from './learn-support.ts';
import { faceOf } from './players-support.ts';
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

const OWL = 'Owl by moonlight (2×2)';
const LESSON = lessonOf('go-round-alone');
const [MIA, SAM] = [
  ['Sun', 'Fish', 'Fish'],
  ['Car', 'Moon', 'Tree'],
];

const titleOf = (page) => page.getByRole('heading', { level: 1 });
const cellsOf = (teacher, name) => teacher.getByRole('row', { name }).getByRole('cell');

async function tapPictures(page, pictures) {
  for (const picture of pictures) await buttonOf(page, picture).click();
}

async function choosePictures(page, pictures) {
  await tapPictures(page, pictures);
  await expect(titleOf(page)).toHaveText('Now tap the same three again.');
  await tapPictures(page, pictures);
}

async function join(page, name, pictures) {
  await buttonOf(page, 'I am new here').click();
  await expect(page.getByText('Your teacher can see how your class tasks go.')).toBeVisible();
  await buttonOf(page, 'Yes, I want to join').click();
  await page.getByLabel('Your first name').fill(name);
  await buttonOf(page, 'Next').click();
  await choosePictures(page, pictures);
  await expect(titleOf(page)).toHaveText(`Hello, ${name}!`);
}

async function openOwl(page) {
  await linkOf(page, OWL).click();
  await expect(boardOf(page)).toBeFocused();
  return positionOf(page);
}

async function solveOwl(page) {
  await pressMoves(page, nearWay(await positionOf(page), 6), 0);
  await buttonOf(page, 'My tasks').click();
  await expect(linkOf(page, `${OWL}, done`)).toBeVisible();
}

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
  await join(page, 'Mia', MIA);
  await expect(teacher.getByRole('dialog').locator('[data-link]')).toBeVisible();
  await teacher.keyboard.press('Escape');
  await expect(spoken(page)).not.toContainText('Fish');
  expect(await page.evaluate(() => localStorage.getItem('shuffle.classes'))).not.toContain('"011"');
  const board = await openOwl(page);
  await expect(cellsOf(teacher, 'Mia')).toHaveText(['Not done', 'Working on it']);
  await page.clock.fastForward('01:40');
  await expect(cellsOf(teacher, 'Mia')).toHaveText(['Not done', 'Stuck now']);
  await wander(page, 2);
  await page.clock.fastForward('00:03');
  await expect(cellsOf(teacher, 'Mia')).toHaveText(['Not done', 'Working on it']);
  await wander(page, 28);
  await expect(teacher.getByRole('status').filter({ hasText: 'Stuck now' })).toContainText(`Mia ${OWL}`);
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
  await expect(titleOf(tab)).toHaveText('Find your name.');
  await tab.close();

  // The pad is open before the reset, and its clock stands, so only a tap can bring the news.
  const tablet = await (await browser.newContext()).newPage();
  await tablet.clock.install();
  await tablet.goto(link);
  await buttonOf(tablet, '=Sam').click();
  await tablet.clock.pauseAt(Date.now() + 5000);
  await buttonOf(teacher, '=Sam').click();
  await buttonOf(teacher, 'Reset the picture password').click();
  await expect(teacher.getByText('choose new pictures')).toBeVisible();
  await teacher.keyboard.press('Escape');
  await tapPictures(tablet, ['Sun']);
  await expect(titleOf(tablet)).toHaveText('Choose three pictures.');
  await tablet.clock.resume();
  await buttonOf(tablet, 'Undo').click();
  await choosePictures(tablet, MIA);
  await expect(linkOf(tablet, `${OWL}, done`)).toBeVisible();

  const [download] = await Promise.all([teacher.waitForEvent('download'), buttonOf(teacher, 'Export as CSV').click()]);
  expect(
    readFileSync(await download.path(), 'utf8')
      .split('\r\n')
      .slice(1),
  ).toEqual([`"'=Sam","Not done","Done with hints"`, '"Mia","Done alone","Not done"', '']);

  await buttonOf(teacher, '=Sam').click();
  await teacher.getByLabel('Name', { exact: true }).fill('Sam');
  await buttonOf(teacher, 'Save').click();
  await expect(titleOf(tablet)).toHaveText('Hello, Sam!');
  const remove = teacher.getByRole('button', { name: /^Remove/ });
  await remove.click();
  await remove.nth(1).click();
  await expect(tablet.getByRole('alert')).toContainText('you are not in it any more');
  await teacher.goto('/#/profile');
  await buttonOf(teacher, 'Erase everything').click();
  await expect(teacher.getByRole('alert')).toContainText(/teacher of .?Otters/);
  for (const other of [teacher, tablet]) await other.context().close();
});

test('a child in no class plays Learn and the album with no class code and no request', async ({ page }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto('/#/learn?level=one-slide');
  await buttonOf(page, 'Let’s go').click();
  await page.goto('/#/album?picture=next');
  await expect(boardOf(page)).toBeFocused();
  await pressMoves(page, nearWay(await positionOf(page), 6), 0);
  await expect(buttonOf(page, 'Next puzzle')).toBeVisible();
  expect(asked.filter((url) => /\/groups|class-(play|progress|watch)/.test(url))).toEqual([]);
});
