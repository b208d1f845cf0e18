// The runs that wait for their player: one with no clock may take an hour, and so may memorising a blindfold board.
import { type Game, gameOfMoves, newGame } from '../../../game/index.ts';
import type { Board } from '../../../puzzle/index.ts';
import { type Discipline, disciplineOf, keyOf, metricOf } from '../../../scoring/discipline.ts';
import { listGames } from '../../live/kept-games.ts';
import { beginKept, type Keeping, type KeptSession, openKept } from '../../live/kept-session.ts';
import { type AttemptFacts, speedAttempts } from '../../store/kept/games.ts';
import { chosenSession } from '../../store/kept/speed.ts';
import { discipline } from './choice.ts';
import { FIRST } from './history/sessions.ts';
import { newId, readGame, type Solve, solveOf } from './history/solve.ts';
import { keptRecording, rulesOf } from './run.ts';

/** Its id is that of the solve which it will become. */
export type Attempt = KeptSession<AttemptFacts>;

const SPEED: Keeping<AttemptFacts> = {
  store: speedAttempts,
  rules: ({ mode }, start) => rulesOf(disciplineOf(start, mode, 1)),
};

const begin = (id: string, game: Game, facts: Omit<AttemptFacts, 'chosen'>): Attempt =>
  beginKept(SPEED, id, game, { ...facts, chosen: keyOf(discipline.peek()) });

/** Nothing for a run that is begun at a glance and cannot outlast its page. */
export const newAttempt = ({ mode }: Discipline, board: Board, practice: boolean): Attempt | undefined =>
  metricOf({ mode }) || mode === 'blindfold' ? begin(newId(), newGame(board), { mode, practice }) : undefined;

/** The attempt that was left while this discipline was chosen. */
export function waitingAttempt(): Attempt | undefined {
  const waiting = listGames(speedAttempts).find(({ facts }) => facts.chosen === keyOf(discipline.peek()));
  return waiting && openKept(SPEED, waiting.id);
}

/** Goes on from a DNF's last move, or from where it has been carried on to already. */
export function attemptFrom({ id, at, mode, games, carriedOn = 0 }: Solve, practice: boolean): Attempt {
  const { start, moves } = readGame(games[0]!);
  return openKept(SPEED, id) ?? begin(id, gameOfMoves(start, moves), { mode, practice, at, carriedOn: carriedOn + 1 });
}

export const sessionToFileIn = (): string | undefined =>
  chosenSession.fresh() === FIRST ? undefined : chosenSession.fresh();

/** Each waiting attempt that has had a move, as the DNF that it would be if given up now. */
export function unfinishedSolves(): Solve[] {
  return listGames(speedAttempts).flatMap(({ id, facts: { at, mode, practice, carriedOn } }) => {
    const game = !practice && openKept(SPEED, id)?.session.peek().game();
    const recording = game && keptRecording(game);
    if (at === undefined || !recording || recording.moves.length === 0) return [];
    const name = { id, at, carriedOn, session: sessionToFileIn() };
    return solveOf(name, disciplineOf(recording.start, mode, 1), [recording], true);
  });
}
