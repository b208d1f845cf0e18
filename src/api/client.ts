import { language } from '../words/catalogue.ts';
import { type ClientOptions, type Line, openLine } from './line.ts';
import type * as Api from './schemas.ts';

/** Every method rejects with an `ApiError`, and with nothing else. */
export interface Client {
  createPlayer(name?: string): Promise<Api.Credentials>;
  me(): Promise<Api.Player>;
  rename(name: string): Promise<Api.Player>;
  erase(): Promise<void>;
  /** Takes over the results and devices of the player with that token. */
  merge(token: string): Promise<Api.Player>;
  suggestName(): Promise<Api.NameSuggestion>;
  createDeviceCode(): Promise<Api.DeviceCode>;
  redeemDeviceCode(code: string): Promise<Api.Credentials>;
  start(request: Api.StartRequest): Promise<Api.Attempt>;
  finish(attemptId: string, request: Api.FinishRequest): Promise<Api.Finished>;
  replay(attemptId: string): Promise<Api.Replay>;
  leaderboard(query: Api.LeaderboardQuery): Promise<Api.Leaderboard>;
  records(query: Api.RecordsQuery): Promise<Api.RecordLog>;
  daily(): Promise<Api.Daily>;
  /** Any other route under the API's root. */
  get<T>(path: string, query?: Query): Promise<T>;
}

type Query = Readonly<Record<string, string | number | boolean | undefined>>;

function queryString(query: Query): string {
  const pairs = Object.entries(query).filter(([, value]) => value !== undefined);
  return pairs.map(([key, value], index) => `${index ? '&' : '?'}${key}=${encodeURIComponent(value!)}`).join('');
}

const hasId = ({ id }: { id: string }): boolean => typeof id === 'string';
const hasToken = ({ token }: Api.Credentials): boolean => typeof token === 'string';
const hasEntries = ({ entries }: Api.RecordLog): boolean => Array.isArray(entries);
const attemptPath = (id: string): string => `/attempts/${encodeURIComponent(id)}`;

export const clientOn = (send: Line): Client => ({
  createPlayer: (name) => send('POST', '/players', hasToken, { name }),
  me: () => send('GET', '/players/me', hasId),
  rename: (name) => send('PATCH', '/players/me', hasId, { name }),
  erase: () => send('DELETE', '/players/me', (answer) => answer === undefined),
  merge: (token) => send('POST', '/players/me/merge', hasId, { token }),
  suggestName: () => send('GET', `/names/random?lang=${language()}`, ({ name }) => typeof name === 'string'),
  createDeviceCode: () => send('POST', '/device-codes', ({ expiresInMs }) => expiresInMs),
  redeemDeviceCode: (code) => send('POST', '/device-codes/redeem', hasToken, { code }),
  start: (request) => send('POST', '/attempts', hasId, request),
  finish: (id, request) => send('POST', `${attemptPath(id)}/finish`, ({ timeMs }) => timeMs, request),
  replay: (id) => send('GET', attemptPath(id), ({ times }) => Array.isArray(times)),
  leaderboard: (query) => send('GET', `/leaderboard${queryString(query)}`, hasEntries),
  records: (query) => send('GET', `/records${queryString(query)}`, hasEntries),
  daily: () => send('GET', '/daily', ({ day }) => Date.parse(day)),
  get: (path, query = {}) => send('GET', path + queryString(query), Boolean),
});

export const createClient = (options: ClientOptions): Client => clientOn(openLine(options));
