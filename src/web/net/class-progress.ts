// Tells each class how its tasks went. What cannot be sent stays with the seat, and goes while anyone plays here.

import { type ClassClient, classesOn, type OwnWork, type Report } from '../../api/friends/index.ts';
import { ApiError, type Fetch } from '../../api/index.ts';
import { openLine } from '../../api/line.ts';
import { openSlot } from '../platform/local.ts';
import { accountIn } from '../profile/account.ts';
import { allSeats, changeSeat, type Seated, storeIn } from '../profile/seats.ts';
import { accounts } from '../store/kept/account.ts';
import { ranked } from './ranking.ts';

const PATIENCE_MS = 10_000;

export const tokenIn = (slot: string): string | undefined => accountIn(storeIn(slot, accounts)).value?.token;

export const ownSeat = (classId: string | undefined): Seated | undefined =>
  allSeats().find((seat) => seat.slot === openSlot && seat.classId === classId);

/** Its requests outlive the page, so that the teacher hears when a child has gone. */
const lastingFetch: Fetch = (url, init) =>
  fetch(url, { ...init, keepalive: true, signal: AbortSignal.timeout(PATIENCE_MS) });

const classesAs = (slot: string): ClassClient =>
  classesOn(openLine({ server: ranked.device.server, token: tokenIn(slot), fetch: lastingFetch }));

function received(seat: Seated, { tasks, done }: OwnWork): void {
  changeSeat(seat, ({ unsent }) => ({
    tasks,
    done,
    unsent: Object.fromEntries(Object.entries(unsent).filter(([task, how]) => seat.unsent[task] !== how)),
  }));
}

async function send({ slot, member }: Seated, now: Report['now']): Promise<void> {
  const seat = allSeats().find((each) => each.slot === slot && each.member === member);
  if (!seat || seat.signedOut) return;
  const token = tokenIn(slot);
  try {
    received(seat, await classesAs(slot).report(seat.classId, { done: seat.unsent, now }));
  } catch (error) {
    const isOut = error instanceof ApiError && ['unknown-group', 'unauthorized'].includes(error.code);
    if (isOut && token === tokenIn(slot)) changeSeat(seat, () => ({ signedOut: true }));
  }
}

const queues = new Map<string, { turn: Promise<void>; waiting?: { now: Report['now'] } }>();

/**
 * Sends what is unsent, and fetches the tasks. It never rejects. Reports go one at a time, so that an old "stuck"
 * cannot land last, and only the latest waits behind a slow one.
 */
export function report(seat: Seated, now?: Report['now']): Promise<void> {
  const key = `${seat.slot} ${seat.member}`;
  const queue = queues.get(key) ?? { turn: Promise.resolve() };
  queues.set(key, queue);
  if (!queue.waiting) {
    queue.waiting = { now };
    queue.turn = queue.turn.then(() => {
      const latest = queue.waiting!.now;
      queue.waiting = undefined;
      return send(seat, latest);
    });
  } else if (now !== undefined) queue.waiting.now = now;
  return queue.turn;
}

export function sendKept(): void {
  for (const seat of allSeats()) if (Object.keys(seat.unsent).length > 0) void report(seat);
}
