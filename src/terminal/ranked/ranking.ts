import { type ApiError, createClient, type Leaderboard } from '../../api/index.ts';
import type { Obstacle, Ticket } from '../../api/ranked/ranked.ts';
import type { Delivery } from '../../api/ranked/results.ts';
import { recordingOf, type Session } from '../../game/index.ts';
import { type Board, isSolved } from '../../puzzle/index.ts';
import { formatTime, MEASURES, type Measure, type RankedSize } from '../../scoring/index.ts';
import text from '../../words/compiled/terminal-server.ts';
import type { Face } from '../face.ts';
import { type Note, note } from '../note.ts';
import { type Connection, connect, fetchWithin } from './connection.ts';
import { failureText } from './failure.ts';
import { notesOn, placingNotes } from './notes.ts';

const TAKE_SUGGESTION = '+';
const STAY_UNLISTED = '-';
/** A server that needs longer for a step of the start leaves a practice game. */
const START_LIMIT_MS = 3000;
const REQUEST_LIMIT_MS = 5000;

type Tops = Readonly<Record<Measure, Leaderboard>>;

interface Contest {
  readonly size: RankedSize;
  readonly daily: boolean;
}

export interface RankedDeal {
  readonly board: Board;
  /** The server's best, as lines for the heading. */
  readonly bests: readonly string[];
  /** None for a repeat of the daily board. */
  readonly ticket: Ticket | undefined;
}

function bestLines(tops: Tops, daily: boolean): string[] {
  const { start } = text;
  const wordings = daily
    ? { time: start.bestTimeToday, moves: start.fewestMovesToday }
    : { time: start.bestTime, moves: start.fewestMoves };
  return MEASURES.flatMap((by) => {
    const { entries, total } = tops[by];
    return entries
      .slice(0, 1)
      .map((best) => wordings[by]({ ...best, time: formatTime(best.timeMs, 3), world: total > 1 }));
  });
}

/** The terminal's talk with the player about ranked play on one server. */
export class Ranking {
  readonly #server: string;
  readonly #face: Face;
  readonly #link: Connection;
  /** Answers come at any time, and wait here so as not to break into a game or a question. */
  readonly #untold: Note[] = [];
  #submitted:
    | { readonly ticket: Ticket; readonly size: RankedSize; readonly tried: Promise<unknown>; delivery?: Delivery }
    | undefined;

  constructor(server: string, folder: string, face: Face) {
    this.#server = server;
    this.#face = face;
    this.#link = connect(folder, (said) => face.say(said), {
      server,
      fetch: fetchWithin(REQUEST_LIMIT_MS),
      onDelivery: (delivery, result) => {
        const own = this.#submitted?.ticket.attemptId === result.id ? this.#submitted : undefined;
        if (own) own.delivery = delivery;
        this.#untold.push(...notesOn(delivery, result, server, !own));
      },
    });
  }

  /** A board to reveal at once, or nothing if the server deals none. */
  async start({ size, daily }: Contest): Promise<RankedDeal | undefined> {
    const { file, outbox, client } = this.#link;
    this.#submitted = undefined;
    this.#face.waitingFor(text.start.connecting({ server: this.#server }));
    await file.load();
    const known = file.player;
    const repeated = daily && client.lostDailyStart();
    // All else comes before the board, whose clock runs from the moment it is dealt.
    const [tops] = await Promise.all([this.#tops(size, daily), outbox.send()]);
    this.#tell();
    // With no server there, it need not be waited for a second time.
    if (tops === 'unreachable') return this.#practise(tops, daily);
    if (known?.unsentName) await this.#sendName(known.unsentName);
    const request = { size, display: 'numbers', input: 'terminal', ...(daily && { daily }) } as const;
    const { board, ticket, whyPractice } = await client.start(request, START_LIMIT_MS);
    this.#tell();
    if (known && known.token !== file.player?.token) this.#face.say(note(text.start.newPlayer, 'notice'));
    if (whyPractice) this.#practise(whyPractice, daily && !board);
    else {
      const name = file.player?.name;
      this.#face.say(note(name ? text.start.rankedFor({ name }) : text.start.ranked));
      if (ticket.daily) this.#face.say(note(text.start.daily({ day: ticket.daily })));
      if (repeated) this.#face.say(note(text.start.repeated, 'notice'));
    }
    return board && { board, ticket, bests: tops ? bestLines(tops, daily) : [] };
  }

  /** Sends the game the moment its numbers are first in order, unless a hint came before. */
  watch(session: Session, ticket: Ticket, size: RankedSize): void {
    const stop = session.listen(() => {
      const game = session.game();
      if (!game.hinted && !isSolved(game.board)) return;
      stop();
      if (!game.hinted) this.#submitted = { ticket, size, tried: this.#link.client.submit(ticket, recordingOf(game)) };
    });
  }

  /** Tells how the game ranked, and offers an unlisted player a name. Gives the name that the player chose, if any. */
  async conclude(): Promise<string | undefined> {
    const { file, outbox } = this.#link;
    const submitted = this.#submitted;
    if (!submitted) return undefined;
    this.#face.waitingFor(text.result.sending);
    await submitted.tried;
    await outbox.send();
    // An answer in the background may still be being written down.
    await file.load();
    const { delivery, ticket, size } = submitted;
    const { saved, player } = file;
    if (delivery?.state === 'ranked') {
      const found = await this.#tops(size, ticket.daily ?? false, player?.token);
      const tops = found === 'unreachable' ? undefined : found;
      const evidence = { attemptId: ticket.attemptId, answer: delivery.answer, named: Boolean(player?.name), tops };
      this.#untold.push(...placingNotes(evidence, Boolean(ticket.daily)));
    }
    this.#tell();
    const state = delivery?.state;
    if (state === 'kept') this.#face.say(note(saved ? text.result.kept : text.result.lost, 'notice'));
    const counts = state === 'kept' ? saved : state === 'ranked';
    return counts && player?.name === null ? this.#chooseName(state === 'ranked') : undefined;
  }

  #tell(): void {
    for (const said of this.#untold.splice(0)) this.#face.say(said);
  }

  #practise(why: Obstacle, missedDaily: boolean): undefined {
    const message = text.start.obstacle[why];
    const sentences = [typeof message === 'string' ? message : message({ server: this.#server })];
    if (missedDaily) sentences.push(text.start.notDaily);
    if (missedDaily && this.#link.client.lostDailyStart()) sentences.push(text.start.dailyLost);
    this.#face.say(note(sentences.join(' '), 'notice'));
  }

  /** The head of both tables: of all time, of today's daily board, or of the given day's. */
  async #tops(size: RankedSize, daily: boolean | string, token?: string): Promise<Tops | 'unreachable' | undefined> {
    const client = createClient({ server: this.#server, fetch: fetchWithin(START_LIMIT_MS), token });
    const top = (by: Measure): Promise<Leaderboard> =>
      client.leaderboard({ size, by, limit: 1, daily: daily || undefined });
    return Promise.all([top('time'), top('moves')]).then(
      ([time, moves]) => ({ time, moves }),
      ({ code }: ApiError) => (code === 'unreachable' ? code : undefined),
    );
  }

  /** Whether the server took the name. Without its last word, the name stays to be sent again. */
  async #sendName(chosen: string): Promise<boolean | undefined> {
    const outcome = await this.#link.account.rename(chosen).catch((error: ApiError) => error);
    const refused = outcome instanceof Error;
    if (refused && outcome.temporary) return undefined;
    if (refused) this.#face.say(note(text.name.refused({ why: failureText(outcome, this.#server) }), 'notice'));
    else this.#face.say(note(text.name.listed({ name: outcome.name! })));
    await this.#link.file.keepName(null);
    return !refused;
  }

  async #chooseName(online: boolean): Promise<string | undefined> {
    const server = this.#server;
    let typed: string | undefined;
    for (;;) {
      const offer = online
        ? await this.#link.account.asVisitor((client) => client.suggestName()).catch(() => undefined)
        : undefined;
      const answer = await this.#face.ask(
        offer
          ? text.name.askOrSuggest({ server, suggestion: offer.name, generatedOnly: offer.generatedOnly })
          : text.name.ask({ server }),
      );
      if (answer === undefined || answer === STAY_UNLISTED) {
        this.#face.say(note(text.name.unlisted));
        return typed;
      }
      const name = answer === TAKE_SUGGESTION ? offer?.name : answer;
      if (name === undefined) continue;
      await this.#link.file.keepName(name);
      const taken = online ? await this.#sendName(name) : undefined;
      if (taken === undefined) this.#face.say(note(text.name.kept));
      if (taken !== false) return name;
      typed = name;
    }
  }
}
