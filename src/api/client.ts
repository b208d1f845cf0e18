import { API_ROOT } from './constants.ts';
import { ApiError, type ErrorCode } from './errors.ts';
import type * as Api from './schemas.ts';

/** As much of `fetch` as the client needs. The caller adds its own time limit with an abort signal. */
export type Fetch = (
  url: string,
  init: { method: string; headers: Record<string, string>; body?: string },
) => Promise<{ status: number; text(): Promise<string> }>;

export interface ClientOptions {
  /** Where the game is served, such as `http://localhost:8015`. */
  readonly server: string;
  readonly fetch: Fetch;
  readonly token?: string | undefined;
}

/** Every method rejects with an `ApiError`, and with nothing else. */
export interface Client {
  createPlayer(name?: string): Promise<Api.Credentials>;
  me(): Promise<Api.Player>;
  rename(name: string): Promise<Api.Player>;
  erase(): Promise<void>;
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
type Answer = { readonly error?: { readonly code?: ErrorCode; readonly message?: string } } | null;

function queryString(query: Query): string {
  const pairs = Object.entries(query).filter(([, value]) => value !== undefined);
  return pairs.map(([key, value], index) => `${index ? '&' : '?'}${key}=${encodeURIComponent(value!)}`).join('');
}

export function createClient({ server, fetch, token }: ClientOptions): Client {
  const root = server.replace(/\/+$/, '') + API_ROOT;

  async function send<T>(method: string, path: string, body?: object): Promise<T> {
    const headers: Record<string, string> = {};
    if (token) headers.authorization = `Bearer ${token}`;
    if (body) headers['content-type'] = 'application/json';
    let status: number;
    let answer: Answer;
    try {
      const response = await fetch(root + path, { method, headers, ...(body && { body: JSON.stringify(body) }) });
      status = response.status;
      answer = status === 204 ? {} : JSON.parse(await response.text());
    } catch {
      throw new ApiError('unreachable', `No Shuffle server answered at ${server}.`);
    }
    if (status < 300 && answer) return answer as T;
    const { code = 'unreachable', message = `The server answered with status ${status}.` } = answer?.error ?? {};
    throw new ApiError(code, message);
  }

  const get = <T>(path: string, query: Query = {}): Promise<T> => send('GET', path + queryString(query));
  const attemptPath = (id: string): string => `/attempts/${encodeURIComponent(id)}`;

  return {
    createPlayer: (name) => send('POST', '/players', { name }),
    me: () => get('/players/me'),
    rename: (name) => send('PATCH', '/players/me', { name }),
    erase: async () => void (await send('DELETE', '/players/me')),
    suggestName: () => get('/names/random'),
    createDeviceCode: () => send('POST', '/device-codes'),
    redeemDeviceCode: (code) => send('POST', '/device-codes/redeem', { code }),
    start: (request) => send('POST', '/attempts', request),
    finish: (id, request) => send('POST', `${attemptPath(id)}/finish`, request),
    replay: (id) => get(attemptPath(id)),
    leaderboard: (query) => get('/leaderboard', query),
    records: (query) => get('/records', query),
    daily: () => get('/daily'),
    get,
  };
}
