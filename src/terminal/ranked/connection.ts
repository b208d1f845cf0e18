import { setTimeout as sleep } from 'node:timers/promises';
import type { Fetch } from '../../api/index.ts';
import { type Outbox, openOutbox } from '../../api/outbox.ts';
import { type Account, accountOf } from '../../api/ranked/account.ts';
import type { Device } from '../../api/ranked/device.ts';
import { createRankedClient, type RankedClient } from '../../api/ranked/ranked.ts';
import type { Say } from '../note.ts';
import { AccountFile } from '../storage/account.ts';

export const fetchWithin =
  (limitMs: number): Fetch =>
  (url, init) =>
    fetch(url, { ...init, signal: AbortSignal.timeout(limitMs) });

/** The ranked client for one server, on the players file. */
export interface Connection {
  readonly file: AccountFile;
  readonly outbox: Outbox;
  readonly client: RankedClient;
  readonly account: Account;
}

export function connect(folder: string, say: Say, device: Pick<Device, 'server' | 'fetch' | 'onDelivery'>): Connection {
  const file = new AccountFile(folder, device.server, say);
  const { items, ...kept } = file.storage;
  const host = { ...device, sleep, random: Math.random };
  const outbox = openOutbox({ ...host, items, now: () => performance.now() });
  const client = createRankedClient({ ...host, ...kept, outbox, now: Date.now });
  return { file, outbox, client, account: accountOf(client) };
}
