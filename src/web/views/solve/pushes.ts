import type { Recording } from '../../../game/index.ts';
import { gapStep } from '../../../puzzle/index.ts';
import type { GuideStep } from './search.ts';

/** From how many moves are made before it, to how many are made after it. */
interface Span {
  readonly from: number;
  readonly to: number;
}

/** A tile to push towards the gap. */
export type Push = Span & { readonly tile: number };
export type PushGroup = Span & { readonly pushes: readonly Push[]; readonly sentence?: string };

const PUSHES_IN_A_ROW = 10;

/** By slides, only the farthest tile of a straight run is pushed. */
function pushesOf({ start, moves }: Pick<Recording, 'start' | 'moves'>, bySlides: boolean): Push[] {
  const tiles = [...start.tiles];
  const pushes: Push[] = [];
  let { gap } = start;
  moves.forEach((move, index) => {
    const tile = tiles[gap + gapStep(start, move)]!;
    tiles[gap] = tile;
    gap += gapStep(start, move);
    const from = bySlides && move === moves[index - 1] ? pushes.pop()!.from : index;
    pushes.push({ tile, from, to: index + 1 });
  });
  return pushes;
}

/** An answer's pushes, grouped by the method's steps, or else in rows. The steps go a tile at a time. */
export function groupsOf(
  recording: Pick<Recording, 'start' | 'moves'>,
  steps: readonly GuideStep[] | undefined,
  bySlides: boolean,
): PushGroup[] {
  const left = pushesOf(recording, bySlides);
  const take = (count: number): PushGroup => {
    const pushes = left.splice(0, count);
    return { pushes, from: pushes[0]!.from, to: pushes.at(-1)!.to };
  };
  if (!steps) return Array.from({ length: Math.ceil(left.length / PUSHES_IN_A_ROW) }, () => take(PUSHES_IN_A_ROW));
  return steps.flatMap(({ moves, sentence }) => (moves.length > 0 ? { ...take(moves.length), sentence } : []));
}
