// The rest of the server, for the views that load on demand.
import { type Client, createClient } from '../../api/index.ts';
import { accountOf } from '../../api/ranked/account.ts';
import { fetchUntil, ranked } from './ranking.ts';

export const account = accountOf(ranked);

/** For requests that need a time limit of their own. */
export const connect = (token?: string, deadline?: AbortSignal): Client =>
  createClient({ server: ranked.device.server, token, fetch: fetchUntil(deadline) });
