import { ApiError, type Client, createClient } from '../../api/index.ts';
import { messages } from '../messages.ts';

/** All that stands between the player and a board must fit in this, or the game starts as practice. */
export const START_LIMIT_MS = 3000;
export const REQUEST_LIMIT_MS = 5000;

/** A client whose every request ends by the one deadline. */
export function connect(server: string, token: string | undefined, deadline: AbortSignal): Client {
  return createClient({ server, token, fetch: (url, init) => fetch(url, { ...init, signal: deadline }) });
}

const strangeAnswer = (): ApiError => new ApiError('unreachable', messages.ranked.strangeAnswer);

/** Whatever answers at an address need not be a Shuffle server: a hotel's sign-in page answers everything. */
export function expectAnswer(sensible: boolean): void {
  if (!sensible) throw strangeAnswer();
}

/** Any other error comes from using an answer of the wrong shape. */
export const asApiError = (error: unknown): ApiError => (error instanceof ApiError ? error : strangeAnswer());
