// The live channel: a WebSocket that carries one JSON message in each frame, for one member of one group.
import { API_ROOT } from '../constants.ts';
import type { Grid, Task } from './class-schemas.ts';
import type { Group } from './group-schemas.ts';

export const LIVE_PATH = `${API_ROOT}/live`;

/** The server says something this often. After three such silences a client should connect anew. */
export const BEAT_MS = 5000;
/** A client sends its latest progress no more often than this. */
export const PROGRESS_MS = 200;
/** A member whose connection is lost still counts as present for this long, so a reload changes nothing. */
export const GRACE_MS = 10_000;
/** A client sends `touch` no more often than this. */
export const TOUCH_MS = 5000;
/** A member is idle after this long with no move or touch. Finding the fewest moves, or the first friends, takes time. */
export const IDLE_MS = { usually: 30_000, raceOnMoves: 120_000, beforeFirstRace: 120_000 } as const;

export type ClientMessage =
  /** The first message. One who is `watching`, as a projector is, does not hold a race open. */
  | { readonly type: 'hello'; readonly token: string; readonly group: string; readonly watching?: boolean }
  | { readonly type: 'watch'; readonly watching: boolean }
  /** Someone is at the screen. */
  | { readonly type: 'touch' }
  /** `done` runs from 0 to 1. Send the latest again after each new connection. */
  | { readonly type: 'progress'; readonly race: string; readonly done: number; readonly moves: number };

export interface Progress {
  readonly member: string;
  readonly done: number;
  readonly moves: number;
}

/** `removed` also means never a member, or signed out. */
export type Farewell = 'removed' | 'deleted' | 'unauthorized';

export interface Snapshot {
  readonly type: 'group';
  readonly group: Group;
  /** The members who are present. */
  readonly online: readonly string[];
  /** Those of them who only watch. */
  readonly watching: readonly string[];
  /** Those of them whom nobody has to wait for. */
  readonly idle: readonly string[];
  /** In the latest race. */
  readonly progress: readonly Progress[];
}

export type ServerMessage =
  /** After `hello`, on every change but progress, and with the board at the start of a race. */
  | Snapshot
  /** Only of those who have moved since the last message. */
  | { readonly type: 'progress'; readonly race: string; readonly progress: readonly Progress[] }
  /** In a class, after `hello` and on every change: the tasks to each pupil, and the grid to the teacher. */
  | { readonly type: 'tasks'; readonly tasks: readonly Task[] }
  | { readonly type: 'grid'; readonly grid: Grid }
  | { readonly type: 'beat' }
  /** The last message. After any other end, connect again. */
  | { readonly type: 'bye'; readonly why: Farewell };

/** Friends race on while their host is absent or idle. A class waits for its teacher. */
export const mayRunRaces = (
  { kind, host, you }: Pick<Group, 'kind' | 'host' | 'you'>,
  online: readonly string[],
  idle: readonly string[],
): boolean =>
  you === host || (kind === 'friends' && online.includes(you) && (!online.includes(host) || idle.includes(host)));
