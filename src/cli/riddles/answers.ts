// `solve --riddle` and `verify --riddle`.
import {
  applyMoves,
  type Board,
  countSlides,
  type Direction,
  formatMoves,
  gapStep,
  OPPOSITE,
  reach,
} from '../../puzzle/index.ts';
import { readMoves } from '../../reading/index.ts';
import {
  formatRiddle,
  isEveryoneHome,
  type Kind,
  obstacleTo,
  parseRiddle,
  placeOf,
  positionOf,
  type Riddle,
  RiddleError,
  searchRiddle,
  startBoard,
} from '../../riddles/index.ts';
import { counted, describeEffort } from '../effort.ts';
import { CommandError, EXIT_NO, EXIT_USAGE } from '../errors.ts';
import { printLine } from '../output.ts';

/** Neither a yes nor a no. */
const EXIT_UNKNOWN = 3;
const MOST_POSITIONS = 4_000_000;
const TIME_LIMIT_MS = 10_000;

interface RiddleFlags {
  readonly json?: boolean;
  readonly timeLimit?: number;
  readonly gapMoves?: boolean;
}

function readRiddle(text: string): Riddle {
  try {
    return parseRiddle(text);
  } catch (error) {
    throw error instanceof RiddleError ? new CommandError(error.message, EXIT_USAGE) : error;
  }
}

/** Turns the tiles' moves into those that the user writes, and back. */
const inTerms = (moves: readonly Direction[], { gapMoves }: RiddleFlags): Direction[] =>
  moves.map((move) => (gapMoves ? OPPOSITE[move] : move));

export async function solveRiddle(text: string, flags: RiddleFlags): Promise<void> {
  const riddle = readRiddle(text);
  const timeMs = flags.timeLimit ?? TIME_LIMIT_MS;
  const finding = searchRiddle(riddle, { positions: MOST_POSITIONS, timeMs, now: () => performance.now() });
  if (finding.found === 'no-way') throw new CommandError('There is no way to solve this riddle.', EXIT_NO);
  if (finding.found === 'limit') {
    const limit = {
      time: `time limit of ${timeMs} ms, which --time-limit raises`,
      memory: `memory limit of ${MOST_POSITIONS.toLocaleString('en')} positions (under 400 MB)`,
    }[finding.limit];
    const known = `If there is a way, it takes at least ${counted(finding.atLeast, 'move')}.`;
    throw new CommandError(`This riddle is too large: the search stopped at its ${limit}. ${known}`, EXIT_UNKNOWN);
  }
  const [moves, slides] = [finding.moves.length, countSlides(finding.moves)];
  const solution = formatMoves(inTerms(finding.moves, flags));
  if (flags.json)
    await printLine(JSON.stringify({ riddle: formatRiddle(riddle), solution, moves, slides, optimal: true }));
  else
    await printLine(moves ? `${solution}\n${describeEffort(moves, slides)}, the fewest possible.` : 'Already solved.');
}

const OBSTACLES: Partial<Record<Kind, string>> = {
  rock: 'is a rock',
  across: 'slides only across',
  upright: 'slides only up and down',
};

function whyIllegal(riddle: Riddle, board: Board, direction: Direction): string | undefined {
  if (reach(board, direction) === 0) return 'the gap is at the edge';
  const obstacle = obstacleTo(riddle, board, { direction, count: 1 });
  const { row, column } = placeOf(board, board.gap + gapStep(board, direction));
  return obstacle && `the tile in row ${row}, column ${column} ${OBSTACLES[obstacle]}`;
}

export async function verifyRiddle(text: string, movesText: string, flags: RiddleFlags): Promise<void> {
  const riddle = readRiddle(text);
  const written = readMoves(movesText);
  let board = startBoard(riddle);
  for (const [index, direction] of inTerms(written, flags).entries()) {
    const cause = whyIllegal(riddle, board, direction);
    if (cause) throw new CommandError(`Move ${index + 1} (${written[index]}) is illegal: ${cause}.`, EXIT_NO);
    board = applyMoves(board, [direction]);
  }
  const end = positionOf(riddle, board);
  const effort = describeEffort(written.length, countSlides(written));
  if (!isEveryoneHome(end)) process.exitCode = EXIT_NO;
  await printLine(
    isEveryoneHome(end) ? `Solved in ${effort}.` : `Not solved: after ${effort} it is ${formatRiddle(end)}`,
  );
}
