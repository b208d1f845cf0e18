// A result stays here, on the device, until the server has answered it.
import { signal } from '@preact/signals';
import { ApiError, type FailureCode, type Finished, type FinishRequest } from '../../api/index.ts';
import { MAX_TIME_MS } from '../../scoring/index.ts';
import { messages } from '../i18n/messages/index.ts';
import { intact, isRecord, stored } from '../platform/stored.ts';
import { toast } from '../ui/toast.tsx';
import { codeOf, connect, scoresChanged } from './player.ts';

const text = messages.online.outcome;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 30_000;

interface Letter {
  readonly attemptId: string;
  readonly token: string | undefined;
  readonly log: FinishRequest;
  readonly solvedAt: number;
}

export type Delivery =
  | { readonly state: 'sending' | 'kept' }
  | { readonly state: 'ranked'; readonly answer: Finished; readonly late: boolean }
  | { readonly state: 'refused'; readonly code: FailureCode };

const outbox = stored<readonly Letter[]>('outbox', {
  version: 1,
  initial: [],
  read(data) {
    intact(Array.isArray(data) && data.every((letter) => isRecord(letter) && isRecord(letter.log)));
    return data;
  },
});

/** What became of this tab's latest result. */
export const delivery = signal<(Delivery & { readonly attemptId: string }) | undefined>(undefined);
/** The attempt whose outcome is on screen, and so needs no message of its own. */
export const watched = signal<string | undefined>(undefined);

/** This tab's own letter, which it still needs the answer to if another tab sends it first. */
let own: Letter | undefined;
let sending: Promise<void> | undefined;
let retryMs = FIRST_RETRY_MS;
let timer: ReturnType<typeof setTimeout> | undefined;

const nextLetter = (): Letter | undefined => own ?? outbox.value[0];

async function deliver({ attemptId, token, log }: Letter): Promise<Delivery> {
  try {
    const answer = await connect(token).finish(attemptId, log);
    return { state: 'ranked', answer, late: answer.timeMs > log.times.at(-1)! };
  } catch (error) {
    return error instanceof ApiError && error.temporary ? { state: 'kept' } : { state: 'refused', code: codeOf(error) };
  }
}

function tellOfEarlier(outcome: Delivery): void {
  if (outcome.state === 'refused') toast(`${text.notDelivered} ${text.refused(outcome.code)}`);
  else if (outcome.state === 'ranked' && outcome.late) toast(`${text.delivered} ${text.late(outcome.answer.timeMs)}`);
}

async function sendAll(): Promise<void> {
  clearTimeout(timer);
  for (let letter = nextLetter(); letter; letter = nextLetter()) {
    const { attemptId } = letter;
    const outcome = await deliver(letter);
    if (letter === own) delivery.value = { ...outcome, attemptId };
    if (outcome.state === 'kept') {
      timer = setTimeout(sendResults, retryMs);
      retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
      return;
    }
    if (letter === own) own = undefined;
    retryMs = FIRST_RETRY_MS;
    outbox.update((letters) => letters.filter((each) => each.attemptId !== attemptId));
    scoresChanged.value++;
    if (watched.peek() !== attemptId) tellOfEarlier(outcome);
  }
}

export function sendResults(): Promise<void> {
  sending ??= sendAll().finally(() => {
    sending = undefined;
  });
  return sending;
}

export function postResult(letter: Letter): void {
  own = letter;
  delivery.value = { state: 'sending', attemptId: letter.attemptId };
  void sendResults();
  outbox.update((letters) => [...letters, letter]);
}

/** Whether an unsent result could still rank. A new attempt would abandon it. */
export const awaitsRanking = (): boolean => outbox.value.some(({ solvedAt }) => Date.now() - solvedAt < MAX_TIME_MS);

export function emptyOutbox(): void {
  own = undefined;
  delivery.value = undefined;
  outbox.update(() => []);
}

addEventListener('online', sendResults);
void sendResults();
