import type { Client, Finished } from '../../api/index.ts';
import { messages } from '../messages.ts';
import { type Note, note } from '../note.ts';
import type { Account, UnsentResult } from '../storage/account.ts';
import { asApiError, expectAnswer } from './server.ts';

const { ranked } = messages;

/** The server's last word on something sent. Without one, the senders throw, and the thing stays to be sent again. */
export interface Verdict {
  readonly accepted: boolean;
  readonly notes: readonly Note[];
}

function refusal(error: unknown, wording: (cause: string) => string): Verdict {
  const failure = asApiError(error);
  if (failure.temporary) throw failure;
  return { accepted: false, notes: [note(wording(failure.message), 'notice')] };
}

function describe(finished: Finished, { times }: UnsentResult, late: boolean): Note[] {
  const { ranks, records, timeMs } = finished;
  const ownMs = times.at(-1) ?? 0;
  const result = (late ? ranked.acceptedLate : ranked.accepted)(finished);
  const place = ranks ? ` ${ranked.ranks(ranks.time, ranks.moves)}` : '';
  const praise = [records.time && ranked.worldTime, records.moves && ranked.worldMoves].filter(Boolean).join(' ');
  return [
    note(result + place),
    ...(praise ? [note(praise, 'good')] : []),
    ...(timeMs > ownMs ? [note(ranked.delayed(ownMs))] : []),
  ];
}

export async function sendResult(client: Client, result: UnsentResult, late = false): Promise<Verdict> {
  try {
    const finished = await client.finish(result.attemptId, { moves: result.moves, times: result.times });
    expectAnswer(Number.isInteger(finished.timeMs));
    return { accepted: true, notes: describe(finished, result, late) };
  } catch (error) {
    return refusal(error, late ? ranked.refusedLate : ranked.refused);
  }
}

export const keepResult = (account: Account, result: UnsentResult): Promise<void> =>
  account.change(({ unsent }) => ({ unsent: [...unsent, result] }));

export const dropResult = (account: Account, result: UnsentResult): Promise<void> =>
  account.change(({ unsent }) => ({ unsent: unsent.filter(({ attemptId }) => attemptId !== result.attemptId) }));

export async function sendName(client: Client, account: Account, chosen: string): Promise<Verdict> {
  try {
    const { name } = await client.rename(chosen);
    expectAnswer(typeof name === 'string');
    await account.change(() => ({ name, unsentName: null }));
    return { accepted: true, notes: [note(ranked.listed(name!))] };
  } catch (error) {
    const verdict = refusal(error, ranked.nameRefused);
    await account.change(() => ({ unsentName: null }));
    return verdict;
  }
}
