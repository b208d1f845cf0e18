// What a player does on the server besides playing, for the views that load on demand.
import { type Client, createClient } from '../../api/index.ts';
import { accountOf } from '../../api/ranked/account.ts';
import { ranked } from './ranking.ts';
import { fetchWithin, host } from './server.ts';

export const account = accountOf(ranked);

/** For requests with another token, or a time limit of their own. */
export const connect = (token?: string, patienceMs?: number): Client =>
  createClient({ ...host, token, fetch: fetchWithin(patienceMs) });
