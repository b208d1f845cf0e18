import { LESSONS, lessonSteps, roundHint, tileMovedBy } from '../../src/coach/index.ts';
import { applyMoves } from '../../src/puzzle/index.ts';
import { buttonOf, expect, positionOf, tileOf } from './support.ts';

/** Runs the slow demonstrations quickly, in the same order: Show me by its timer, and playback by the steady clock. */
export const hurry = (page) =>
  page.addInitScript(`{
    const [wait, now] = [setTimeout, performance.now.bind(performance)];
    window.setTimeout = (run, ms, ...rest) => wait(run, ms <= 750 ? ms / 50 : ms, ...rest);
    performance.now = () => now() * 50;
  }`);

export const lessonOf = (id) => LESSONS.find((lesson) => lesson.id === id);
export const linkOf = (page, name) => page.getByRole('link', { name });

export async function begin(page, id) {
  await page.goto(`/#/learn?level=${id}`);
  await buttonOf(page, 'Let’s go').click();
}

export const bubbleOf = (page) => page.locator('.bubble');

/** The moves that a child who has understood the round would make. */
export function goodMoves(lesson, round, start) {
  if (round.mode === 'swap') return [...'DRULDRULDRU'];
  if (round.mode !== 'exact' && round.mode !== 'plan') return lessonSteps(lesson, start).flatMap(({ moves }) => moves);
  const moves = [];
  const next = () => roundHint({ lesson, round }, applyMoves(start, moves))?.move.direction;
  while (next()) moves.push(next());
  return moves;
}

export function tilesOf(start, moves) {
  return moves.map((move, made) => tileMovedBy(applyMoves(start, moves.slice(0, made)), move));
}

/** Plays the round on the page to its end. `makeMoves` taps the tiles, or presses keys. */
export async function playRound(page, lesson, round, makeMoves, look = async () => {}) {
  await expect(page.locator('.mascot.happy')).toHaveCount(0);
  const start = await positionOf(page);
  await look('start');
  if (round.mode === 'watch') {
    for (const _step of lessonSteps(lesson, start)) {
      // Off centre, so that it is never taken for the second half of a double tap.
      await buttonOf(page, 'Show me').click({ position: { x: 20, y: 20 } });
      await expect(page.locator('.main-button[aria-disabled="true"]')).toHaveCount(0);
      await look('step');
    }
  } else {
    await makeMoves(page, goodMoves(lesson, round, start), start);
    if (round.mode === 'plan') await buttonOf(page, 'Go').click();
  }
  await expect(page.locator('.mascot.happy')).toHaveCount(1);
  await look('done');
}

export async function tapMoves(page, moves, start) {
  for (const tile of tilesOf(start, moves)) await tileOf(page, tile).tap();
}

/** Gives the browser a voice on the device, and collects what it says in `window.said`. */
export const listenToVoice = (page) =>
  page.addInitScript(() => {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [{ lang: 'en-GB', localService: true }];
    speechSynthesis.speak = ({ text }) => text && window.said.push(text);
  });
