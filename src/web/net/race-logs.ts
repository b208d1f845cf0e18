// This player's moves in their latest races. They outlast a reload, and a solved one is sent until the server answers.
import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { ApiError } from '../../api/index.ts';
import { wordsReady } from '../../words/catalogue.ts';
import text from '../../words/compiled/race.ts';
import { stored } from '../platform/stored.ts';
import { toast } from '../ui/toast.tsx';
import { races } from './groups.ts';

const KEPT_LOGS = 5;
const RETRY_MS = 2000;

const LOG = z.object({
  race: z.string(),
  /** One letter for each tile moved. */
  moves: z.string().check(z.regex(/^[UDLR]*$/)),
  times: z.array(z.number()),
  /** Every state after `solved` is the server's last word. `shell/main.tsx` looks for "solved" in the stored text. */
  state: z.enum(['racing', 'solved', 'stored', 'tooLate', 'refused']),
});
export type Log = z.infer<typeof LOG>;

const logs = stored<readonly Log[]>('races', { version: 1, initial: [], read: (data) => z.array(LOG).parse(data) });

/** The last try to send a result got no answer. */
export const sendingFailed = signal(false);

export const logOf = (race: string | undefined): Log | undefined => logs.value.find((log) => log.race === race);

const replace = (all: readonly Log[], log: Log): Log[] =>
  [...all.filter(({ race }) => race !== log.race), log].slice(-KEPT_LOGS);

/** Does nothing once the race is solved, as it may be in another tab. */
export function keepLog(log: Log): void {
  logs.update((all) =>
    all.some(({ race, state }) => race === log.race && state !== 'racing') ? all : replace(all, log),
  );
  if (log.state === 'solved') void sendResults();
}

async function answerTo({ race, moves, times }: Log): Promise<Log['state']> {
  try {
    await races.finish(race, { moves, times });
    return 'stored';
  } catch (error) {
    if (!(error instanceof ApiError) || error.temporary) return 'solved';
    if (error.code === 'already-finished') return 'stored';
    if (error.code === 'race-closed') return 'tooLate';
    // The others must not wait for a result that will never come.
    await races.giveUp(race).catch(() => {});
    return 'refused';
  }
}

let sending = false;

async function sendResults(): Promise<void> {
  if (sending) return;
  sending = true;
  for (let log: Log | undefined; (log = logs.value.find(({ state }) => state === 'solved')); ) {
    const answered = { ...log, state: await answerTo(log) };
    sendingFailed.value = answered.state === 'solved';
    if (answered.state === 'solved') await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    else logs.update((all) => replace(all, answered));
    if (answered.state === 'tooLate' || answered.state === 'refused') toast(text[answered.state]);
  }
  sendingFailed.value = false;
  sending = false;
}

// Whatever the view, the page loads this file if a result is waiting.
wordsReady().then(sendResults, reportError);
