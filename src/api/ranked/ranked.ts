// Ranked play for every face of the game. Whatever the server does, a game can begin and no result is lost.
import type { Recording } from '../../game/index.ts';
import { type Board, formatMoves, formatSize, isSolvable, isSolved, parseBoard } from '../../puzzle/index.ts';
import { ApiError } from '../errors.ts';
import { type Line, openLine } from '../line.ts';
import type { Attempt, AttemptState, Finished, FinishRequest, NewPlayer, StartRequest } from '../schemas.ts';
import type { Device } from './device.ts';
import { deliveryOf, RANKED_RESULT, resultItem } from './results.ts';

const DAY_MS = 86_400_000;

/** The server's receipt for a board that it drew. */
export interface Ticket {
  readonly attemptId: string;
  /** The UTC day, as 2030-01-31, of a daily board. */
  readonly daily?: string;
  /** Of the player who started it. Tickets that an earlier release saved lack it. */
  readonly token?: string;
}

export type Obstacle = 'unreachable' | 'slow' | 'result-waiting' | 'daily-used' | 'rate-limited';

/** Only a used daily try comes with a board and no ticket. */
export type Deal<Why = Obstacle> =
  | { readonly board: Board; readonly ticket: Ticket; readonly whyPractice?: undefined }
  | { readonly board?: Board; readonly ticket?: undefined; readonly whyPractice: Why };

export interface RankedClient {
  readonly device: Device;
  /** Each answer on it sends what waits in the outbox. A player unknown to the server is forgotten. */
  line(token?: string): Line;
  /** Never rejects. Each request gets `patienceMs` of its own, since a server that has answered once is alive. */
  start(request: StartRequest, patienceMs: number): Promise<Deal>;
  /** Whether a start of today's daily board went unanswered. The next start repeats it. */
  lostDailyStart(): boolean;
  /** The server's time for this ticket so far. It is null if no result would be taken, and undefined with no answer. */
  ageOf(ticket: Ticket): Promise<number | null | undefined>;
  /** Settles after the first try. The device hears what becomes of the result. */
  submit(ticket: Ticket, recording: Recording, played?: Pick<FinishRequest, 'display' | 'input'>): Promise<unknown>;
}

export const isUnknownPlayer = (error: unknown): boolean => error instanceof ApiError && error.code === 'unauthorized';

function isPlayable({ id, board: notation }: Attempt, { size }: StartRequest): boolean {
  const board = parseBoard(notation);
  return typeof id === 'string' && formatSize(board) === size && isSolvable(board) && !isSolved(board);
}

export function createRankedClient(device: Device): RankedClient {
  const { player, dailyStart, outbox, now } = device;
  outbox.listen<Finished>(RANKED_RESULT, (outcome, result) => device.onDelivery(deliveryOf(outcome, result), result));
  const isResultWaiting = (): boolean => outbox.waiting(RANKED_RESULT).some(outbox.isUrgent);
  const today = (): number => Math.floor(now() / DAY_MS);
  const lostDailyStart = (): boolean => dailyStart.value?.day === today();

  const line =
    (token?: string): Line =>
    async <T>(method: string, path: string, sensible: (answer: T) => unknown, body?: object) => {
      try {
        const answer = await openLine({ ...device, token })<T>(method, path, sensible, body);
        void outbox.send();
        return answer;
      } catch (error) {
        if (isUnknownPlayer(error)) await player.update((current) => (current?.token === token ? null : current));
        throw error;
      }
    };

  const ageOf: RankedClient['ageOf'] = ({ attemptId, token = player.value?.token }) =>
    line(token)<AttemptState>('GET', `/attempts/${attemptId}/state`, ({ state }) => state).then(
      ({ ageMs }) => ageMs,
      (error) => (isUnknownPlayer(error) ? null : undefined),
    );

  /** One request makes the player and deals the board, unless another tab was quicker. */
  async function join(start: StartRequest): Promise<Attempt | undefined> {
    const sensible = ({ token, attempt }: NewPlayer): boolean =>
      typeof token === 'string' && isPlayable(attempt!, start);
    const { attempt, ...created } = await line()<NewPlayer>('POST', '/players', sensible, { start });
    await player.update((current) => current ?? created);
    return player.value?.token === created.token ? attempt : undefined;
  }

  async function deal(request: StartRequest, promptly: <T>(work: Promise<T>) => Promise<T>): Promise<Deal> {
    const repeated = request.daily && dailyStart.value !== null;
    if (request.daily && !repeated) await dailyStart.update(() => ({ key: `${device.random()}`, day: today() }));
    const start = { ...request, keepOthers: true, key: request.daily ? dailyStart.value?.key : undefined };
    let token = player.value?.token;
    const ask = (): Promise<Attempt> =>
      promptly(line(token)<Attempt>('POST', '/attempts', (attempt) => isPlayable(attempt, start), start));

    let attempt: Attempt | undefined;
    try {
      if (token) attempt = await ask();
    } catch (error) {
      if (!isUnknownPlayer(error)) throw error;
    }
    if (!attempt) {
      attempt = await promptly(join(start));
      token = player.value?.token;
      attempt ??= await ask();
    }
    const board = parseBoard(attempt.board);
    const ticket = { attemptId: attempt.id, daily: attempt.day ?? undefined, token };
    // A key gives its first answer again, even when that attempt has since run out or was another day's.
    const ageMs = repeated ? await promptly(ageOf(ticket)) : 0;
    if (ageMs === undefined) return { whyPractice: 'unreachable' };
    if (request.daily) await dailyStart.update(() => null);
    if (attempt.ranked && ageMs !== null) return { board, ticket };
    return repeated ? deal(request, promptly) : { board, whyPractice: 'daily-used' };
  }

  async function start(request: StartRequest, patienceMs: number): Promise<Deal> {
    const timeUp = (): Promise<unknown> => device.sleep(patienceMs);
    // A start may push the attempt of a kept result off the server.
    if (isResultWaiting()) await Promise.race([outbox.send(), timeUp()]);
    if (isResultWaiting()) return { whyPractice: 'result-waiting' };
    try {
      return await deal(request, (work) => Promise.race([work, timeUp().then(() => Promise.reject('slow'))]));
    } catch (error) {
      if (error === 'slow') return { whyPractice: error };
      return { whyPractice: (error as ApiError).code === 'rate-limited' ? 'rate-limited' : 'unreachable' };
    }
  }

  const submit: RankedClient['submit'] = ({ attemptId, token = player.value?.token }, { moves, times }, played) =>
    outbox.post(resultItem(attemptId, token, { moves: formatMoves(moves), times: [...times], ...played }));

  return { device, line, start, lostDailyStart, ageOf, submit };
}
