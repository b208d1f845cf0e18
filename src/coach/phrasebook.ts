import type { Hint } from './hint.ts';
import type { Idea } from './idea.ts';
import type { Stage } from './method/stages.ts';
import type { Goal } from './method/steps.ts';

/** Whether the player sees numbers, or only pieces of a picture. */
export type Wording = 'numbers' | 'pieces';

/** Everything the coach says. A face's catalogue holds one of these, so a translation supplies its own. */
export interface Phrasebook {
  goal(goal: Goal, wording?: Wording): string;
  idea(hint: Hint, wording?: Wording): string;
  move(hint: Hint, wording?: Wording): string;
  /** A short label, such as "Row 2: the 7 and the 8". */
  stage(stage: Stage): string;
}

const WAY = { U: 'up', D: 'down', L: 'left', R: 'right' } as const;
const START = { U: 'below', D: 'above', L: 'to the right of', R: 'to the left of' } as const;
const SIDE = { above: 'just above it', below: 'just below it', left: 'on its left', right: 'on its right' } as const;
const BESIDE = { below: 'under', right: 'next to' } as const;

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const moves = (count: number): string => `${count} ${count === 1 ? 'move' : 'moves'}`;

function list(tiles: readonly number[]): string {
  const names = tiles.map((tile) => `the ${tile}`);
  return names.length === 1 ? names[0]! : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;
}

function goalText(goal: Goal, wording: Wording = 'numbers'): string {
  const numbers = wording === 'numbers';
  const tile = numbers && 'tile' in goal ? `the ${goal.tile}` : 'the glowing piece';
  const partner = numbers && 'partner' in goal ? `the ${goal.partner}` : 'its partner';
  switch (goal.kind) {
    case 'corner':
      return `Bring ${tile} to the top left corner.`;
    case 'place':
      return numbers
        ? `Bring ${tile} ${BESIDE[goal.side]} the ${goal.neighbour}.`
        : `Bring ${tile} home, to the marked spot.`;
    case 'clear':
      return `Move ${tile} out of the way.`;
    case 'park':
      return `Park ${tile} in ${partner}’s home.`;
    case 'follow':
      return `Bring ${tile} ${goal.side === 'below' ? 'under' : 'to the right of'} ${partner}.`;
    case 'roll':
      return `Roll ${numbers ? list([goal.tile, goal.partner]) : 'the two glowing pieces'} home.`;
    case 'rotate':
      return `Turn ${numbers ? list(goal.tiles) : 'the last three pieces'} until they are home.`;
    case 'finish':
      return `One move to go: bring ${tile} home.`;
    case 'shortest':
      return `${goal.proven ? 'The shortest way home takes' : 'There is a way home in'} ${moves(goal.moves)}.`;
  }
}

/** Why a step of the two-tile trick is worth doing at all. */
function purpose({ step: { goal }, idea }: Hint, name: (tile: number) => string): string | undefined {
  // Three sentences are too many for a young reader, and the detour is the more pressing reason.
  const detour = idea.kind === 'gap' && idea.around !== undefined;
  if (goal.kind === 'park' && !detour) return `${capital(name(goal.tile))} and ${name(goal.partner)} go in together.`;
  if (goal.kind === 'clear') return `Left there, ${name(goal.tile)} gets stuck behind ${name(goal.partner)}.`;
  return undefined;
}

function tactic(idea: Idea, name: (tile: number) => string): string {
  if (idea.kind === 'turn')
    return `They can only go round in a ring. Turn them ${idea.clockwise ? '' : 'anti'}clockwise.`;
  const tile = name(idea.tile);
  switch (idea.kind) {
    case 'shortest':
      return idea.nearer
        ? `${capital(tile)} moves first, and gets nearer to its home.`
        : `${capital(tile)} moves first, away from its home, to make room for the others.`;
    case 'slide':
      return idea.nearer
        ? `The gap is in front of ${tile}, so it can slide forward.`
        : `${capital(tile)} has to step aside first, to make room.`;
    case 'gap': {
      const need = idea.nearer
        ? `The gap has to get in front of ${tile}, ${SIDE[idea.side]}.`
        : `${capital(tile)} has to step aside first, so the gap goes ${SIDE[idea.side]}.`;
      if (idea.around === undefined) return need;
      return idea.around === idea.tile
        ? `${need} Go around it, or it slides the wrong way.`
        : `${need} Go around, so ${name(idea.around)} stays put.`;
    }
  }
}

function namer({ step: { goal, tiles }, idea }: Hint, wording: Wording): (tile: number) => string {
  return (tile) => {
    if (wording === 'numbers') return `the ${tile}`;
    if ('tile' in idea && tile === idea.tile) return tiles.length > 1 ? 'the leading piece' : 'the glowing piece';
    return 'partner' in goal && tile === goal.partner ? 'its partner' : 'the finished part';
  };
}

export const english: Phrasebook = {
  goal: goalText,
  idea(hint, wording = 'numbers') {
    const name = namer(hint, wording);
    return [purpose(hint, name), tactic(hint.idea, name)].filter(Boolean).join(' ');
  },
  move({ move: { tile, direction } }, wording = 'numbers') {
    return wording === 'numbers'
      ? `Slide the ${tile} ${WAY[direction]}.`
      : `Take the piece ${START[direction]} the gap, and slide it ${WAY[direction]}.`;
  },
  stage({ kind, tiles, line }) {
    if (kind === 'last-three') return `Last three: ${list(tiles)}`;
    return `${kind === 'column' ? 'Column' : 'Row'} ${line + 1}: ${list(tiles)}`;
  },
};
