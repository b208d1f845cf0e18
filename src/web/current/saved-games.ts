// Each game is saved as it is played: a header under `games.ID`, and the log in pages under `games.ID.N`. Only the
// last page is rewritten, so saving costs the same however long the game is.
import { signal } from '@preact/signals';
import { DISPLAYS } from '../../api/index.ts';
import { eventsOf, type Game, type GameEvent, lastEventAt, replay } from '../../game/index.ts';
import { formatBoard, parseBoard, requireSolvable } from '../../puzzle/index.ts';
import { onOtherTabWrite, readText, removeKeys, storedKeys, writeText } from '../platform/local.ts';
import { intact, isRecord } from '../platform/stored.ts';
import { type Facts, newGameId } from './facts.ts';

const VERSION = 2;
const HEADER_KEY = /^games\.\w+$/;
const PAGE_EVENTS = 50;

export interface SavedGame {
  readonly facts: Facts;
  readonly game: Game;
  /** `Date.now()` at the reveal, and when the board was last on screen. */
  readonly revealedAt: number;
  readonly seenAt: number;
}

/** Enough to list a game without replaying it. */
export interface Header extends Facts, Pick<SavedGame, 'revealedAt' | 'seenAt'>, Pick<Game, 'moves' | 'status'> {
  readonly start: string;
  /** The log's length and its last time, by which a tab knows that another has played on. */
  readonly events: number;
  readonly lastAt: number;
}

/** Rises when a game comes or goes, or another tab changes one. */
export const revision = signal(0);
/** The log of each game as this tab last read or wrote it. */
const known = new Map<string, Game>();
/** Games that storage would not take. They last as long as the page. */
const unsaved = new Map<string, SavedGame>();

onOtherTabWrite(HEADER_KEY, () => revision.value++);

function headerOf({ facts, game, revealedAt, seenAt }: SavedGame): Header {
  const { moves, status } = game;
  const log = { events: game.log?.size ?? 0, lastAt: lastEventAt(game) };
  return { ...facts, revealedAt, seenAt, moves, status, start: formatBoard(game.start), ...log };
}

/** A damaged header is set aside, and a newer release's is left alone. */
function readHeader(key: string): Header | undefined {
  const text = readText(key);
  if (text === undefined) return undefined;
  try {
    const { version, data } = JSON.parse(text) as { version: number; data: Header };
    if (version > (key === 'game' ? 1 : VERSION)) return undefined;
    intact(['drawn', 'given'].includes(data.kind) && DISPLAYS.includes(data.display) && isRecord(data.inputs));
    intact([data.revealedAt, data.seenAt].every(Number.isFinite) && /^\w+$/.test(data.id));
    requireSolvable(parseBoard(data.start));
    return data;
  } catch {
    if (writeText(`${key}.damaged`, text)) removeKeys((each) => each === key);
    return undefined;
  }
}

/** Rebuilds a game by replaying as much of its log as is whole. */
function readGame(header: Header, pages: string): SavedGame {
  const { start, revealedAt, seenAt, events, lastAt, moves, status, ...facts } = header;
  const log: GameEvent[] = [];
  try {
    for (let page = 0, text: string | undefined; (text = readText(`${pages}.${page}`)); page++) {
      log.push(...(JSON.parse(text) as GameEvent[]).filter(({ at }) => Number.isFinite(at)));
    }
  } catch {
    // The game goes on from the last page that can be read.
  }
  return { facts, game: replay(parseBoard(start), log.slice(0, events)).game, revealedAt, seenAt };
}

export function loadGame(id: string): SavedGame | undefined {
  const header = readHeader(`games.${id}`);
  const saved = unsaved.get(id) ?? (header && readGame(header, `games.${id}`));
  if (saved && !unsaved.has(id)) known.set(id, saved.game);
  return saved;
}

function differs(header: Header | undefined, game: Game | undefined): boolean {
  return Boolean(header && game && (header.events !== (game.log?.size ?? 0) || header.lastAt !== lastEventAt(game)));
}

export const playedElsewhere = (id: string): boolean => differs(readHeader(`games.${id}`), known.get(id));

function write(saved: SavedGame, eventsThere: number): boolean {
  const key = `games.${saved.facts.id}`;
  const firstPage = Math.floor(eventsThere / PAGE_EVENTS);
  const events = eventsOf(saved.game, firstPage * PAGE_EVENTS);
  for (let from = 0; from < events.length; from += PAGE_EVENTS) {
    const page = JSON.stringify(events.slice(from, from + PAGE_EVENTS));
    if (!writeText(`${key}.${firstPage + from / PAGE_EVENTS}`, page)) return false;
  }
  return writeText(key, JSON.stringify({ version: VERSION, data: headerOf(saved) }));
}

/** Returns whether storage took it. Where two tabs played one game on in different ways, both are kept. */
export function saveGame(saved: SavedGame): boolean {
  const { id } = saved.facts;
  const there = readHeader(`games.${id}`);
  const forked = differs(there, known.get(id));
  if (forked) {
    if (known.get(id) === saved.game) return true;
    const theirs = readGame(there!, `games.${id}`);
    write({ ...theirs, facts: { ...theirs.facts, id: newGameId() } }, 0);
  }
  const whole = write(saved, there && !forked ? there.events : 0);
  if (whole) {
    known.set(id, saved.game);
    unsaved.delete(id);
  } else unsaved.set(id, saved);
  // Only now, or this tab would catch up with the other's game and drop its own.
  if (forked) revision.value++;
  return whole;
}

export function forgetGame(id: string): void {
  removeKeys((key) => `${key}.`.startsWith(`games.${id}.`));
  known.delete(id);
  unsaved.delete(id);
  revision.value++;
}

/** Every saved game, the last seen first. */
export function savedHeaders(): Header[] {
  const keys = storedKeys().filter((key) => HEADER_KEY.test(key));
  const stored = keys.flatMap((key) => readHeader(key) ?? []).filter(({ id }) => !unsaved.has(id));
  return [...stored, ...[...unsaved.values()].map(headerOf)].sort((a, b) => b.seenAt - a.seenAt);
}

/** Version 1 kept one game, under `game` and `game.log.ID.N`. Moves it, and returns its id. */
export function adoptFirstFormat(): string | undefined {
  const header = readHeader('game');
  if (!header) return undefined;
  if (saveGame(readGame(header, `game.log.${header.id}`))) removeKeys((key) => /^game($|\.log\.)/.test(key));
  return header.id;
}
