import { nearWay } from '../../src/coach/index.ts';
import { dealTask } from '../../src/web/classroom/teacher/deal-task.ts';
import { newPlayer } from '../support/friend-clients.ts';
import { linkOf } from './learn-support.ts';
import { boardOf, buttonOf, expect, positionOf, pressMoves } from './support.ts';

export const OWL = 'Owl by moonlight (2×2)';
export const MIA = ['Sun', 'Fish', 'Fish'];
export const SAM = ['Car', 'Moon', 'Tree'];
/** In the order of a password's digits. */
export const PICTURES = ['Sun', 'Fish', 'Tree', 'Heart', 'House', 'Moon', 'Boat', 'Apple', 'Car'];

export const titleOf = (page) => page.getByRole('heading', { level: 1 });

export async function tapPictures(page, pictures) {
  for (const picture of pictures) await buttonOf(page, picture).click();
}

export async function join(page, name, pictures) {
  await buttonOf(page, 'I am new here').click();
  await expect(page.getByText('Your teacher can see how your class tasks go.')).toBeVisible();
  await buttonOf(page, 'Yes, I want to join').click();
  await page.getByLabel('Your first name').fill(name);
  await buttonOf(page, 'Next').click();
  await tapPictures(page, pictures);
  await expect(titleOf(page)).toHaveText('Now tap the same three again.');
  await tapPictures(page, pictures);
  await expect(titleOf(page)).toHaveText(`Hello, ${name}!`);
}

export async function openOwl(page) {
  await linkOf(page, OWL).click();
  await expect(boardOf(page)).toBeFocused();
  return positionOf(page);
}

export async function solveOwl(page) {
  await pressMoves(page, nearWay(await positionOf(page), 6), 0);
  await buttonOf(page, 'My tasks').click();
  await expect(linkOf(page, `${OWL}, done`)).toBeVisible();
}

/** A class with one task, whose teacher has no browser. */
export async function startClass(server) {
  const teacher = await newPlayer({ server, fetch });
  const { id, code } = await teacher.groups.create({ kind: 'class', name: 'Otters' });
  await teacher.classes.setTasks(id, [dealTask({ kind: 'picture', id: 'night-owl.1' }, id)]);
  const pupil = async (name) => (await teacher.classes.grid(id)).pupils.find((each) => each.name === name);
  return { ...teacher, id, link: `/#/friends?code=${code}`, pupil };
}

/** The page itself still loads, as it does from its service worker. Gives the way back. */
export async function cutOffServer(page) {
  await page.context().route('**/api/**', (request) => request.abort());
  return () => page.context().unroute('**/api/**');
}
