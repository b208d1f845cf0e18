import { compareResults } from '../../src/scoring/index.ts';

/** A leaderboard and the record log, worked out the slow and obvious way from exported results of one size. */
export function recount(results, by) {
  const listed = results.filter(({ name }) => name !== null);
  const inOrder = (some) => some.toSorted((a, b) => compareResults(by, a, b) || a.order - b.order);
  const keepsOut = (old, game) =>
    old.order < game.order && old.publicFrom <= game.publicFrom && compareResults(by, old, game) <= 0;
  return {
    leaders: inOrder(listed).filter((game, at, all) => all.findIndex((it) => it.playerId === game.playerId) === at),
    records: inOrder(listed.filter((game) => !listed.some((old) => keepsOut(old, game)))),
  };
}
