import { applyMoves } from '../../puzzle/index.ts';
import { type Stage, stageReached, stagesOf } from '../method/stages.ts';
import type { PlayedGame } from './types.ts';

/** One step of the method, and the part of a game that it took. A row's single tiles make one step. */
export interface Split extends Stage {
  /** How many moves had been made when the step before was first finished, and when this one was. */
  readonly from: number;
  readonly to: number;
}

/** The steps that a game finished, in the method's order. A step that fell into place takes no moves. */
export function splitsOf({ start, moves }: PlayedGame): Split[] {
  const stages = stagesOf(start);
  const splits: Split[] = [];
  let board = start;
  let finished = 0;
  for (let to = 0; to <= moves.length; to++) {
    if (to > 0) board = applyMoves(board, [moves[to - 1]!]);
    for (const reached = stageReached(board, stages); finished < reached; finished++) {
      const [stage, last] = [stages[finished]!, splits.at(-1)];
      if (stage.kind === 'tile' && last?.kind === 'tile') {
        splits[splits.length - 1] = { ...last, tiles: [...last.tiles, ...stage.tiles], to };
      } else splits.push({ ...stage, from: last?.to ?? 0, to });
    }
  }
  return splits;
}
