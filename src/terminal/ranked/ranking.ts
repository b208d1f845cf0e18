import { setTimeout as sleep } from 'node:timers/promises';
import { type ApiError, createClient, type Fetch } from '../../api/index.ts';
import { type Account, accountOf } from '../../api/ranked/account.ts';
import type { Delivery } from '../../api/ranked/device.ts';
import { createRankedClient, type Obstacle, type RankedClient, type Ticket } from '../../api/ranked/ranked.ts';
import { type Game, recordingOf } from '../../game/index.ts';
import type { Board } from '../../puzzle/index.ts';
import type { Measure, RankedSize } from '../../scoring/index.ts';
import type { Face } from '../face.ts';
import { messages } from '../messages.ts';
import { type Note, note } from '../note.ts';
import { AccountFile } from '../storage/account.ts';
import { notesOn } from './notes.ts';

const { ranked } = messages;
const TAKE_SUGGESTION = '+';
const STAY_UNLISTED = '-';
/** A server that needs longer for a step of the start leaves a practice game. */
const START_LIMIT_MS = 3000;
const REQUEST_LIMIT_MS = 5000;

const fetchWithin =
  (limitMs: number): Fetch =>
  (url, init) =>
    fetch(url, { ...init, signal: AbortSignal.timeout(limitMs) });

export interface RankedDeal {
  readonly board: Board;
  /** The world's best, as lines for the heading. */
  readonly bests: readonly string[];
  readonly submit: (game: Game) => void;
}

/** The terminal's talk with the player about ranked play on one server. */
export class Ranking {
  readonly #server: string;
  readonly #face: Face;
  readonly #file: AccountFile;
  readonly #client: RankedClient;
  readonly #account: Account;
  /** Answers come at any time, and wait here so as not to break into a game or a question. */
  readonly #untold: Note[] = [];
  #submitted: { readonly attemptId: string; readonly tried: Promise<unknown>; state?: Delivery['state'] } | undefined;

  constructor(server: string, folder: string, face: Face) {
    this.#server = server;
    this.#face = face;
    this.#file = new AccountFile(folder, server, (said) => face.say(said));
    this.#client = createRankedClient({
      ...this.#file.storage,
      server,
      fetch: fetchWithin(REQUEST_LIMIT_MS),
      now: Date.now,
      sleep,
      random: Math.random,
      onDelivery: (delivery, letter) => {
        const own = this.#submitted?.attemptId === letter.attemptId ? this.#submitted : undefined;
        if (own) own.state = delivery.state;
        if (delivery.state !== 'kept') this.#untold.push(...notesOn(delivery, letter, !own));
      },
    });
    this.#account = accountOf(this.#client);
  }

  /** A board to reveal at once, or nothing if this game has to be practice. */
  async start(size: RankedSize): Promise<RankedDeal | undefined> {
    this.#submitted = undefined;
    this.#face.waitingFor(ranked.connecting(this.#server));
    await this.#file.load();
    const known = this.#file.player;
    // All else comes before the board, whose clock runs from the moment it is dealt.
    const [bests] = await Promise.all([this.#worldBests(size), this.#client.sendKept()]);
    this.#tell();
    if (!bests) return this.#practise('unreachable');
    if (known?.unsentName) await this.#sendName(known.unsentName);
    const deal = await this.#client.start({ size, display: 'numbers', input: 'terminal' }, START_LIMIT_MS);
    this.#tell();
    if (known && known.token !== this.#file.player?.token) this.#face.say(note(ranked.newPlayer, 'notice'));
    if (!deal.ticket) return this.#practise(deal.whyPractice);
    this.#face.say(note(ranked.started(this.#file.player?.name ?? null)));
    return { board: deal.board, bests, submit: (game) => this.#submit(deal.ticket, game) };
  }

  /** Tells how the game ranked, and offers an unlisted player a name. Gives the name that the player chose, if any. */
  async conclude(): Promise<string | undefined> {
    const submitted = this.#submitted;
    if (!submitted) return undefined;
    this.#face.waitingFor(ranked.sending);
    await submitted.tried;
    await this.#client.sendKept();
    // An answer in the background may still be being written down.
    await this.#file.load();
    this.#tell();
    const { state } = submitted;
    const { saved, player } = this.#file;
    if (state === 'kept') this.#face.say(note(saved ? ranked.kept : ranked.lost, 'notice'));
    const counts = state === 'kept' ? saved : state === 'ranked';
    return counts && player?.name === null ? this.#chooseName(state === 'ranked') : undefined;
  }

  #submit(ticket: Ticket, game: Game): void {
    this.#submitted = { attemptId: ticket.attemptId, tried: this.#client.submit(ticket, recordingOf(game)) };
  }

  #tell(): void {
    for (const said of this.#untold.splice(0)) this.#face.say(said);
  }

  #practise(why: Obstacle): undefined {
    this.#face.say(note(ranked.practice(ranked.obstacle(why, this.#server)), 'notice'));
  }

  /** Nothing means that no server is there, which need not be waited for a second time. */
  async #worldBests(size: RankedSize): Promise<string[] | undefined> {
    const client = createClient({ server: this.#server, fetch: fetchWithin(START_LIMIT_MS) });
    const best = async (by: Measure, wording: typeof ranked.bestTime): Promise<string[]> => {
      const { entries } = await client.leaderboard({ size, by, limit: 1 });
      return entries.slice(0, 1).map((entry) => wording(entry.name, entry));
    };
    return Promise.all([best('time', ranked.bestTime), best('moves', ranked.fewestMoves)]).then(
      (lines) => lines.flat(),
      (error: ApiError) => (error.code === 'unreachable' ? undefined : []),
    );
  }

  /** Whether the server took the name. Without its last word, the name stays to be sent again. */
  async #sendName(chosen: string): Promise<boolean | undefined> {
    const outcome = await this.#account.rename(chosen).catch((error: ApiError) => error);
    const refused = outcome instanceof Error;
    if (refused && outcome.temporary) return undefined;
    this.#face.say(refused ? note(ranked.nameRefused(outcome.message), 'notice') : note(ranked.listed(outcome.name!)));
    await this.#file.keepName(null);
    return !refused;
  }

  async #chooseName(online: boolean): Promise<string | undefined> {
    let typed: string | undefined;
    for (;;) {
      const suggestion = online
        ? await this.#account.asVisitor((client) => client.suggestName()).catch(() => undefined)
        : undefined;
      const question = ranked.askName(this.#server, suggestion?.name, suggestion?.generatedOnly ?? false);
      const answer = await this.#face.ask(question);
      if (answer === undefined || answer === STAY_UNLISTED) {
        this.#face.say(note(ranked.unlisted));
        return typed;
      }
      const name = answer === TAKE_SUGGESTION ? suggestion?.name : answer;
      if (name === undefined) continue;
      await this.#file.keepName(name);
      const taken = online ? await this.#sendName(name) : undefined;
      if (taken === undefined) this.#face.say(note(ranked.nameKept));
      if (taken !== false) return name;
      typed = name;
    }
  }
}
