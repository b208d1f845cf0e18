import type { Attempt, Client, NameSuggestion } from '../../api/index.ts';
import { type Game, recordingOf } from '../../game/index.ts';
import { type Board, formatMoves, formatSize, isSolvable, parseBoard } from '../../puzzle/index.ts';
import type { RankedSize } from '../../scoring/index.ts';
import type { Face } from '../face.ts';
import { messages } from '../messages.ts';
import { note } from '../note.ts';
import { Account, type UnsentResult } from '../storage/account.ts';
import { dropResult, keepResult, sendName, sendResult, type Verdict } from './outbox.ts';
import { asApiError, connect, expectAnswer, REQUEST_LIMIT_MS, START_LIMIT_MS } from './server.ts';

const { ranked } = messages;
const TAKE_SUGGESTION = '+';
const STAY_UNLISTED = '-';

export interface RankedDeal {
  readonly board: Board;
  /** The world's best, as lines for the heading. */
  readonly bests: readonly string[];
  readonly submit: (game: Game) => void;
}

/** Ranked play on one server. Whatever the server does, the game goes on. */
export class Ranking {
  readonly #server: string;
  readonly #face: Face;
  readonly #account: Account;
  #submitted: { result: UnsentResult; verdict: Promise<Verdict | undefined> } | undefined;

  constructor(server: string, folder: string, face: Face) {
    this.#server = server;
    this.#face = face;
    this.#account = new Account(folder, server, (said) => face.say(said));
  }

  /** A board to reveal at once, or nothing if this game has to be practice. */
  async start(size: RankedSize): Promise<RankedDeal | undefined> {
    this.#submitted = undefined;
    this.#face.waitingFor(ranked.connecting(this.#server));
    await this.#account.load();
    const deadline = AbortSignal.timeout(START_LIMIT_MS);
    try {
      // A new attempt abandons the open one, so what was kept has to go first.
      await this.#sendKept(this.#client(deadline));
      const bests = await this.#worldBests(size, deadline);
      const { id, board: text } = await this.#openAttempt(size, deadline);
      const board = parseBoard(text);
      expectAnswer(typeof id === 'string' && formatSize(board) === size && isSolvable(board));
      this.#face.say(note(ranked.started(this.#account.player!.name)));
      return { board, bests, submit: (game) => this.#submit(id, game) };
    } catch (error) {
      this.#face.say(note(ranked.practice(asApiError(error).message), 'notice'));
      return undefined;
    }
  }

  /** Tells how the game ranked, and offers an unlisted player a name. Gives the name that the player chose, if any. */
  async conclude(): Promise<string | undefined> {
    if (!this.#submitted) return undefined;
    const { result } = this.#submitted;
    this.#face.waitingFor(ranked.sending);
    const verdict = (await this.#submitted.verdict) ?? (await this.#deliver(result));
    if (verdict) this.#tell(verdict);
    else this.#face.say(note(this.#account.saved ? ranked.kept : ranked.lost, 'notice'));
    const counts = verdict?.accepted ?? this.#account.saved;
    return counts && this.#account.player!.name === null ? this.#chooseName(verdict !== undefined) : undefined;
  }

  #client(deadline = AbortSignal.timeout(REQUEST_LIMIT_MS)): Client {
    return connect(this.#server, this.#account.player?.token, deadline);
  }

  #tell({ notes }: Verdict): void {
    for (const said of notes) this.#face.say(said);
  }

  async #sendKept(client: Client): Promise<void> {
    for (const result of this.#account.player?.unsent ?? []) {
      this.#tell(await sendResult(client, result, true));
      await dropResult(this.#account, result);
    }
    const name = this.#account.player?.unsentName;
    if (name) this.#tell(await sendName(client, this.#account, name));
  }

  async #worldBests(size: RankedSize, deadline: AbortSignal): Promise<string[]> {
    const client = connect(this.#server, undefined, deadline);
    const best = async (by: 'time' | 'moves', wording: typeof ranked.bestTime): Promise<string[]> => {
      const { entries } = await client.leaderboard({ size, by, limit: 1 });
      return entries.slice(0, 1).map((entry) => wording(entry.name, entry));
    };
    const lines = await Promise.allSettled([best('time', ranked.bestTime), best('moves', ranked.fewestMoves)]);
    return lines.flatMap((line) => (line.status === 'fulfilled' ? line.value : []));
  }

  async #openAttempt(size: RankedSize, deadline: AbortSignal): Promise<Attempt> {
    const start = (): Promise<Attempt> => this.#client(deadline).start({ size, display: 'numbers', input: 'terminal' });
    if (this.#account.player) {
      try {
        return await start();
      } catch (error) {
        if (asApiError(error).code !== 'unauthorized') throw error;
        this.#face.say(note(ranked.newPlayer, 'notice'));
      }
    }
    const { token } = await connect(this.#server, undefined, deadline).createPlayer();
    expectAnswer(typeof token === 'string');
    await this.#account.adopt(token);
    return start();
  }

  #submit(attemptId: string, game: Game): void {
    const { moves, times } = recordingOf(game);
    const result = { attemptId, moves: formatMoves(moves), times: [...times] };
    // It is written down while it travels, so that leaving before the answer loses nothing.
    this.#submitted = { result, verdict: this.#deliver(result, keepResult(this.#account, result)) };
  }

  async #deliver(result: UnsentResult, kept?: Promise<void>): Promise<Verdict | undefined> {
    const [verdict] = await Promise.all([sendResult(this.#client(), result).catch(() => undefined), kept]);
    if (verdict) await dropResult(this.#account, result);
    return verdict;
  }

  async #chooseName(online: boolean): Promise<string | undefined> {
    let typed: string | undefined;
    for (;;) {
      const suggestion = online ? await this.#suggestion() : undefined;
      const question = ranked.askName(this.#server, suggestion?.name, suggestion?.generatedOnly ?? false);
      const answer = await this.#face.ask(question);
      if (answer === undefined || answer === STAY_UNLISTED) {
        this.#face.say(note(ranked.unlisted));
        return typed;
      }
      const name = answer === TAKE_SUGGESTION ? suggestion?.name : answer;
      if (name === undefined) continue;
      await this.#account.change(() => ({ unsentName: name }));
      const verdict = online ? await sendName(this.#client(), this.#account, name).catch(() => undefined) : undefined;
      if (verdict) this.#tell(verdict);
      else this.#face.say(note(ranked.nameKept));
      if (verdict?.accepted !== false) return name;
      typed = name;
    }
  }

  async #suggestion(): Promise<NameSuggestion | undefined> {
    const suggestion = await this.#client()
      .suggestName()
      .catch(() => undefined);
    return typeof suggestion?.name === 'string' ? suggestion : undefined;
  }
}
