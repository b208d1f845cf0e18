// A player's encrypted copy on the server. Its token is the device's own, made by the device, and no player's token.
import type { Line } from '../line.ts';
import type { OutboxItem } from '../outbox.ts';
import type { CopyIndex, Dropping, Part, PartChange, Registration, Remembered } from './schemas.ts';

export type { CopyIndex, Remembered };

/** Every method rejects with an `ApiError`. An invite in place of the token may only read. */
export interface CopyClient {
  /** Joins the copy that has this invite, or else starts one. */
  register(registration: Registration): Promise<void>;
  index(): Promise<CopyIndex>;
  read(id: string): Promise<Part>;
  write(id: string, change: PartChange): Promise<Pick<Part, 'tag'>>;
  remove(id: string): Promise<void>;
  /** Shuts another device out. The new invite ends every earlier link. */
  drop(dropping: Dropping): Promise<void>;
  /** Has the server put this device's token and the key in a cookie. */
  remember(key: string): Promise<void>;
  /** What this browser's cookies hold, the last used first. It needs no token. */
  remembered(): Promise<Remembered>;
}

const isEmpty = (answer: unknown): boolean => answer === undefined;
const hasTag = ({ tag }: Pick<Part, 'tag'>): boolean => typeof tag === 'string';

export const copyOn = (send: Line): CopyClient => ({
  register: (registration) => send('PUT', '/copy', isEmpty, registration),
  index: () => send('GET', '/copy', ({ devices }) => Array.isArray(devices)),
  read: (id) => send('GET', `/copy/parts/${id}`, hasTag),
  write: (id, change) => send('PUT', `/copy/parts/${id}`, hasTag, change),
  remove: (id) => send('DELETE', `/copy/parts/${id}`, isEmpty),
  drop: (dropping) => send('POST', '/copy/drop', isEmpty, dropping),
  remember: (key) => send('PUT', '/copy/browser/cookie', isEmpty, { key }),
  remembered: () => send('GET', '/copy/browser/cookies', ({ devices }) => Array.isArray(devices)),
});

export const LEAVING_COPY = 'leave-copy';

/** Takes a device off its copy, and the cookie off its browser. */
export const leavingItem = (token: string, erase: boolean): OutboxItem => ({
  kind: LEAVING_COPY,
  id: token,
  token,
  request: { method: 'POST', path: '/copy/browser/leave', body: { erase } },
});
