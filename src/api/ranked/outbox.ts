// A result stays on the device until the server has answered it. The wait counts towards its time, so tries come often.
import { MAX_TIME_MS } from '../../scoring/index.ts';
import type { ApiError } from '../errors.ts';
import { openLine } from '../line.ts';
import type { Finished } from '../schemas.ts';
import type { Delivery, Device, Letter } from './device.ts';

const RETRY_MS = 1000;
/** A try that takes longer no longer holds up the next, though its answer is still taken. */
const STALLED_MS = 3000;

export interface Outbox {
  /** Settles once the result is stored and has had its first try. */
  post(letter: Letter): Promise<unknown>;
  /** Gives each kept result a try. Call it at any sign that the server may be back. */
  send(): Promise<unknown>;
  /** Whether a kept result could still rank. */
  isWaiting(): boolean;
}

const isFinished = ({ timeMs, records }: Finished): unknown => timeMs > 0 && records;

export function openOutbox(device: Device): Outbox {
  const { outbox, now, sleep, onDelivery } = device;
  const trying = new Map<string, Promise<void>>();
  const answered = new Set<string>();
  let restUntil = 0;
  let retrying = false;

  const canRank = ({ solvedAt }: Letter): boolean => now() - solvedAt < MAX_TIME_MS;

  async function deliver(letter: Letter): Promise<void> {
    const { attemptId, token, log } = letter;
    if (now() < restUntil) return;
    let delivery: Delivery;
    try {
      const line = openLine({ ...device, token });
      const answer = await line<Finished>('POST', `/attempts/${attemptId}/finish`, isFinished, log);
      delivery = { state: 'ranked', answer, late: answer.timeMs > log.times.at(-1)! };
    } catch (thrown) {
      const error = thrown as ApiError;
      if (error.code === 'rate-limited') restUntil = now() + Number(error.values.seconds ?? 10) * 1000;
      if (error.temporary) return;
      delivery = { state: 'refused', error };
    }
    if (answered.has(attemptId)) return;
    answered.add(attemptId);
    onDelivery(delivery, letter);
    await outbox.update((letters) => letters.filter((each) => each.attemptId !== attemptId));
  }

  async function tryOnce(letter: Letter): Promise<void> {
    await Promise.race([deliver(letter), sleep(STALLED_MS)]);
    trying.delete(letter.attemptId);
    if (answered.has(letter.attemptId)) return;
    onDelivery({ state: 'kept' }, letter);
    if (retrying || !canRank(letter)) return;
    retrying = true;
    void sleep(RETRY_MS).then(() => {
      retrying = false;
      return send();
    });
  }

  function sendOne(letter: Letter): Promise<void> | undefined {
    if (!trying.has(letter.attemptId)) trying.set(letter.attemptId, tryOnce(letter));
    return trying.get(letter.attemptId);
  }

  const unanswered = (): Letter[] => outbox.value.filter(({ attemptId }) => !answered.has(attemptId));
  const send = (): Promise<unknown> => Promise.all(unanswered().map(sendOne));

  return {
    // It leaves before it is written down, because the server's clock runs until it arrives.
    post: (letter) => Promise.all([sendOne(letter), outbox.update((letters) => [...letters, letter])]),
    send,
    isWaiting: () => unanswered().some(canRank),
  };
}
