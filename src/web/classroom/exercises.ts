// A task's boards as the teacher shows them, on the projector and on paper: with their rules, and a solution.
import type { Task } from '../../api/friends/index.ts';
import {
  attemptOf,
  countedMoves,
  type Deal,
  dealOf,
  methodSteps,
  nearWay,
  roundHint,
  roundRules,
} from '../../coach/index.ts';
import type { Rules } from '../../game/index.ts';
import { type Board, type Direction, solvedBoard } from '../../puzzle/index.ts';
import { parseRiddle, type Riddle, riddleRules, searchRiddle, startBoard } from '../../riddles/index.ts';
import { ruleOf } from '../riddles/scene.tsx';
import { boardsOf, lessonOf, riddleOf } from './tasks.ts';

export interface Exercise {
  readonly start: Board;
  readonly rules: Partial<Rules>;
  readonly riddle?: Riddle;
  /** The tiles that may end anywhere. */
  readonly blank: readonly number[];
  /** The shortest for a riddle, and otherwise the one that the hints would give. */
  solve(): Direction[];
}

/** Enough for every shipped riddle. */
const SEARCH = { positions: 200_000, timeMs: Infinity, now: () => 0 };
const NEAR_MOVES = 14;

function ofRiddle(riddle: Riddle): Exercise {
  function solve(): Direction[] {
    const finding = searchRiddle(riddle, SEARCH);
    return finding.found === 'way' ? finding.moves : [];
  }
  return { start: startBoard(riddle), rules: riddleRules(riddle, ruleOf), riddle, blank: [], solve };
}

function ofRound(deal: Deal): Exercise {
  const { goal, given = [], size } = deal.lesson;
  function solve(): Direction[] {
    let { game } = attemptOf(deal);
    while (game.status !== 'solved') {
      ({ game } = attemptOf(deal, [...countedMoves(game), ...roundHint(deal, game.board)!.step.moves]));
    }
    return countedMoves(game);
  }
  const blank = solvedBoard(size).tiles.filter((tile) => goal && !goal.includes(tile) && !given.includes(tile));
  return { start: deal.start, rules: roundRules(deal), blank, solve };
}

const ofPicture = (start: Board): Exercise => ({
  start,
  rules: { clock: 'never' },
  blank: [],
  solve: () => nearWay(start, NEAR_MOVES) ?? methodSteps(start).flatMap(({ moves }) => moves),
});

/** One for each round of a lesson that has a solution. None for a task that this release does not know. */
export function exercisesOf(task: Task): Exercise[] {
  const [riddle, lesson, boards = []] = [riddleOf(task), lessonOf(task), boardsOf(task)];
  if (riddle) return [ofRiddle(parseRiddle(riddle.text))];
  if (!lesson) return boards.map(ofPicture);
  const deals = boards.map((board, index) => dealOf(lesson, lesson.rounds[index]!, board));
  return deals.filter(({ round }) => round.mode !== 'swap').map(ofRound);
}
