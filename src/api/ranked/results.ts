// A ranked result in the outbox. The wait for the server counts towards its time, so it is urgent.
import { MAX_TIME_MS } from '../../scoring/index.ts';
import type { OutboxItem, Outcome } from '../outbox.ts';
import type { Finished, FinishRequest } from '../schemas.ts';

export const RANKED_RESULT = 'ranked-result';

export type Delivery =
  | Exclude<Outcome, { state: 'answered' }>
  /** `late` means that the wait for the server is part of the ranked time. */
  | { readonly state: 'ranked'; readonly answer: Finished; readonly late: boolean };

export const resultItem = (attemptId: string, token: string | undefined, log: FinishRequest): OutboxItem => ({
  kind: RANKED_RESULT,
  id: attemptId,
  token,
  request: { method: 'POST', path: `/attempts/${attemptId}/finish`, body: log },
  answerField: 'records',
  urgentForMs: MAX_TIME_MS,
});

export const logIn = (result: OutboxItem): FinishRequest => result.request.body as FinishRequest;

export function deliveryOf(outcome: Outcome<Finished>, result: OutboxItem): Delivery {
  if (outcome.state !== 'answered') return outcome;
  return { state: 'ranked', answer: outcome.answer, late: outcome.answer.timeMs > logIn(result).times.at(-1)! };
}
