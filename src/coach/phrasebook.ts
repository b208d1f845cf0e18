import text from '../words/compiled/coach.ts';
import { paragraph } from '../words/sentences.ts';
import type { Hint } from './hint.ts';
import type { Stage } from './method/stages.ts';
import type { Goal } from './method/steps.ts';

/** Whether the player sees numbers, or only pieces of a picture. */
export type Wording = 'numbers' | 'pieces';

/** How a message refers to a tile. Among pieces, a goal's own tile glows and its partner wears a star. */
interface Named {
  readonly tile: number;
  readonly who: 'numbered' | 'glowing' | 'starred' | 'finished';
}

function named(tile: number, goal: Goal, wording: Wording): Named {
  if (wording === 'numbers') return { tile, who: 'numbered' };
  if ('partner' in goal && tile === goal.partner) return { tile, who: 'starred' };
  return { tile, who: 'tile' in goal && tile !== goal.tile ? 'finished' : 'glowing' };
}

const inTurn = ([first = 0, second = 0, third = 0]: readonly number[]): Record<
  'first' | 'second' | 'third',
  number
> => ({
  first,
  second,
  third,
});

function goalText(goal: Goal, wording: Wording = 'numbers'): string {
  const who = wording === 'numbers' ? 'numbered' : 'glowing';
  switch (goal.kind) {
    case 'corner':
    case 'finish':
      return text.goal[goal.kind]({ ...goal, who });
    case 'place':
      return text.goal.place({ ...goal, who });
    case 'clear':
    case 'park':
    case 'roll':
      return text.goal[goal.kind]({ ...goal, who });
    case 'follow':
      return text.goal[goal.side === 'below' ? 'followBelow' : 'followRight']({ ...goal, who });
    case 'rotate':
      return text.goal.rotate({ ...inTurn(goal.tiles), who });
    case 'shortest':
      return text.goal.shortest(goal);
  }
}

/** Why a step of the two-tile trick is worth doing at all. */
function purpose({ step: { goal }, idea }: Hint, wording: Wording): string[] {
  // Three sentences are too many for a young reader, and the detour is the more pressing reason.
  const detour = idea.kind === 'gap' && idea.around !== undefined;
  if (goal.kind !== 'clear' && (goal.kind !== 'park' || detour)) return [];
  return [text.idea[goal.kind === 'park' ? 'together' : 'stuck']({ ...goal, ...named(goal.tile, goal, wording) })];
}

function tactic({ step: { goal }, idea }: Hint, wording: Wording): string[] {
  if (idea.kind === 'turn') return [text.idea.turn(idea)];
  const tile = named(idea.tile, goal, wording);
  switch (idea.kind) {
    case 'shortest':
      return [text.idea[idea.nearer ? 'firstNearer' : 'firstAway'](tile)];
    case 'slide':
      return [text.idea[idea.nearer ? 'slideForward' : 'slideAside'](tile)];
    case 'gap': {
      const need = text.idea[idea.nearer ? 'gapInFront' : 'gapAside'][idea.side](tile);
      if (idea.around === undefined) return [need];
      return [
        need,
        idea.around === idea.tile ? text.idea.aroundIt : text.idea.around(named(idea.around, goal, wording)),
      ];
    }
  }
}

/** Everything the coach says, in the language of the page or process. */
export const phrasebook = {
  goal: goalText,
  idea: (hint: Hint, wording: Wording = 'numbers'): string =>
    paragraph([...purpose(hint, wording), ...tactic(hint, wording)]),
  move: ({ move }: Hint, wording: Wording = 'numbers'): string => text.move[wording](move),
  /** A short label, such as "Row 2: the 7 and the 8". */
  stage: ({ kind, tiles, line }: Stage): string => text.stage[kind]({ ...inTurn(tiles), line: line + 1 }),
};
