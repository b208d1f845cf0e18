// The game in progress is saved as it is played: a header under `game`, and the log in pages under
// `game.log.ID.N`. Only the last page is rewritten, so saving costs the same however long the game is.
import { DISPLAYS } from '../../api/index.ts';
import { eventsOf, type Game, type GameEvent, lastEventAt, replay } from '../../game/index.ts';
import { formatBoard, parseBoard, requireSolvable } from '../../puzzle/index.ts';
import { readText, removeKeys, writeText } from '../platform/local.ts';
import { intact, isRecord } from '../platform/stored.ts';
import type { Session } from './session.ts';

const VERSION = 1;
const HEADER_KEY = 'game';
const PAGE_PREFIX = 'game.log.';
const PAGE_EVENTS = 50;
const SAVE_GAP_MS = 250;

interface Header extends Omit<Session, 'game'> {
  readonly id: string;
  readonly start: string;
  /** `Date.now()` when the board was last on screen. */
  readonly seenAt: number;
}

export interface SavedGame {
  readonly session: Session;
  readonly seenAt: number;
}

/** What this tab saved last. */
let written: { id: string; game: Game; header: string } | undefined;
let waiting: Session | undefined;
let resting = false;

const pageKey = (id: string, page: number): string => `${PAGE_PREFIX}${id}.${page}`;

function isFromNewerRelease(header: string | undefined): boolean {
  try {
    return JSON.parse(header ?? '{}').version > VERSION;
  } catch {
    return false;
  }
}

function writePages(id: string, game: Game, firstPage: number): boolean {
  const events = eventsOf(game, firstPage * PAGE_EVENTS);
  for (let from = 0; from < events.length; from += PAGE_EVENTS) {
    const page = JSON.stringify(events.slice(from, from + PAGE_EVENTS));
    if (!writeText(pageKey(id, firstPage + from / PAGE_EVENTS), page)) return false;
  }
  return true;
}

/** Whether the saved game is the one that this tab wrote, and not another tab's. */
const ownsSavedGame = (): boolean => written !== undefined && readText(HEADER_KEY) === written.header;

function writeGame({ game, ...rest }: Session): void {
  // Anything else takes a new id, so that two tabs never mix their pages.
  const earlier = written?.game.start === game.start && ownsSavedGame() ? written : undefined;
  if (!earlier && isFromNewerRelease(readText(HEADER_KEY))) return;
  const id = earlier?.id ?? Math.random().toString(36).slice(2);
  const data: Header = { ...rest, id, start: formatBoard(game.start), seenAt: Date.now() };
  const header = JSON.stringify({ version: VERSION, data });
  const firstPage = Math.floor((earlier?.game.log?.size ?? 0) / PAGE_EVENTS);
  if (writePages(id, game, firstPage) && writeText(HEADER_KEY, header)) written = { id, game, header };
  if (earlier) return;
  const isOwn = written?.id === id;
  // The old pages go once the new game is whole; if it did not fit, its own go instead.
  removeKeys((key) => key.startsWith(PAGE_PREFIX) && key.startsWith(`${PAGE_PREFIX}${id}.`) !== isOwn);
}

/** Saves at once, unless it has just done so. A fast player's moves are then saved together, a moment later. */
export function saveGame(session: Session): void {
  if (resting) {
    waiting = session;
    return;
  }
  waiting = undefined;
  writeGame(session);
  resting = true;
  setTimeout(() => {
    resting = false;
    if (waiting) saveGame(waiting);
  }, SAVE_GAP_MS);
}

/** For a page that may be about to close. It also notes when the board was last seen. */
export function saveBeforeLeaving(session: Session): void {
  if (waiting || ownsSavedGame()) writeGame(session);
  waiting = undefined;
}

export function forgetGame(): void {
  waiting = undefined;
  if (isFromNewerRelease(readText(HEADER_KEY))) return;
  removeKeys((key) => key === HEADER_KEY || key.startsWith(PAGE_PREFIX));
}

function readEvents(id: string): GameEvent[] {
  const events: GameEvent[] = [];
  for (let page = 0; ; page++) {
    const text = readText(pageKey(id, page));
    if (text === undefined) return events;
    events.push(...(JSON.parse(text) as GameEvent[]));
  }
}

/** Rebuilds the saved game by replaying its log. */
export function loadGame(): SavedGame | undefined {
  const text = readText(HEADER_KEY);
  if (text === undefined || isFromNewerRelease(text)) return undefined;
  try {
    const { id, start, seenAt, kind, revealedAt, ticket, display, inputs } = JSON.parse(text).data as Header;
    intact((kind === 'drawn' || kind === 'given') && DISPLAYS.includes(display) && isRecord(inputs));
    const { game, refusedAt } = replay(requireSolvable(parseBoard(start)), readEvents(id));
    intact(refusedAt === undefined && [revealedAt, seenAt, lastEventAt(game)].every(Number.isFinite));
    return { session: { kind, game, revealedAt, ticket, display, inputs }, seenAt };
  } catch {
    writeText(`${HEADER_KEY}.damaged`, text);
    return undefined;
  }
}
