import type { ClientOptions } from '../line.ts';
import type { Kept, Outbox, OutboxItem } from '../outbox.ts';
import type { Delivery } from './results.ts';

export type { Delivery } from './results.ts';

export interface Identity {
  readonly token: string;
  /** Null while unlisted. */
  readonly name: string | null;
}

/** A start of the daily board whose answer has not come. `day` counts UTC days since 1970. */
export interface DailyStart {
  readonly key: string;
  readonly day: number;
}

/** All that the ranked client needs from a browser or a terminal. */
export interface Device extends Omit<ClientOptions, 'token'> {
  readonly player: Kept<Identity | null>;
  readonly dailyStart: Kept<DailyStart | null>;
  readonly outbox: Outbox;
  /** Milliseconds since 1970. No result depends on it. */
  now(): number;
  sleep(ms: number): Promise<unknown>;
  random(): number;
  /** Hears `kept` after each try that fails, and then the server's last word once. The item's id is the attempt's. */
  onDelivery(delivery: Delivery, result: OutboxItem): void;
}
