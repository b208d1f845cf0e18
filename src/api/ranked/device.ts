import type { ApiError } from '../errors.ts';
import type { ClientOptions } from '../line.ts';
import type { Finished, FinishRequest } from '../schemas.ts';

/** A stored value. A change is applied to the latest one, since another tab or process may share it. */
export interface Kept<T> {
  readonly value: T;
  update(change: (current: T) => T): void | Promise<void>;
}

export interface Identity {
  readonly token: string;
  /** Null while unlisted. */
  readonly name: string | null;
}

/** A result that the server has not yet answered. */
export interface Letter {
  readonly attemptId: string;
  readonly token: string | undefined;
  readonly log: FinishRequest;
  readonly solvedAt: number;
}

export type Delivery =
  | { readonly state: 'kept' }
  /** `late` means that the wait for the server is part of the ranked time. */
  | { readonly state: 'ranked'; readonly answer: Finished; readonly late: boolean }
  | { readonly state: 'refused'; readonly error: ApiError };

/** A start of the daily board whose answer has not come. `day` counts UTC days since 1970. */
export interface DailyStart {
  readonly key: string;
  readonly day: number;
}

/** All that the ranked client needs from a browser or a terminal. */
export interface Device extends Omit<ClientOptions, 'token'> {
  readonly player: Kept<Identity | null>;
  readonly outbox: Kept<readonly Letter[]>;
  readonly dailyStart: Kept<DailyStart | null>;
  /** Milliseconds since 1970. */
  now(): number;
  sleep(ms: number): Promise<void>;
  random(): number;
  /** Hears `kept` after each try that fails, and then the server's last word once. */
  onDelivery(delivery: Delivery, letter: Letter): void;
}
