import { attemptHint, beginAttempt, lessonSteps, playMove, tileMovedBy } from '../../src/coach/index.ts';
import { applyMoves } from '../../src/puzzle/index.ts';
import { buttonOf, expect, positionOf, tileOf } from './support.ts';

/** Runs the slow demonstrations quickly, in the same order. */
export const hurry = (page) =>
  page.addInitScript(`{
    const wait = setTimeout;
    window.setTimeout = (run, ms, ...rest) => wait(run, ms <= 750 ? ms / 50 : ms, ...rest);
  }`);

export const bubbleOf = (page) => page.locator('.bubble');

/** The moves that a child who has understood the round would make. */
export function goodMoves(lesson, round, start) {
  if (round.mode === 'swap') return [...'DRULDRULDRU'];
  if (round.mode !== 'exact' && round.mode !== 'plan') return lessonSteps(lesson, start).flatMap(({ moves }) => moves);
  let attempt = beginAttempt({ lesson, round, start });
  while (attemptHint(attempt)) attempt = playMove(attempt, attemptHint(attempt).move.direction);
  return attempt.moves;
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
      await buttonOf(page, 'Show me').click();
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
