// The history as a file that can be imported again.
import * as z from 'zod/mini';
import text from '../../../../words/compiled/transfer.ts';
import { checkSolve, HistoryError, wrongField } from './check.ts';
import type { Solve } from './solve.ts';

const FORMAT = 'shuffle-speed-history';
/** Version 2 only adds modes. */
const VERSION = 2;
/** Browsers cannot hold much more than this in one string. */
const MAX_FILE_MB = 500;
const CHECKS_BETWEEN_PAUSES = 500;

const FILE = z.looseObject({ format: z.literal(FORMAT) });

export const HEAD = { format: FORMAT, version: VERSION };

export const jsonLine = (solve: Solve): string => JSON.stringify(solve);

export const jsonFile = (lines: readonly string[]): string =>
  `{"format":"${FORMAT}","version":${VERSION},"solves":[\n${lines.join(',\n')}\n]}\n`;

async function readJson(file: Blob): Promise<unknown> {
  if (file.size > MAX_FILE_MB * 1e6) throw new HistoryError(text.problems.tooLarge({ megabytes: MAX_FILE_MB }));
  const content = await file.text().catch(() => {
    throw new HistoryError(text.problems.unreadable);
  });
  try {
    return JSON.parse(content);
  } catch {
    if (content.trim() === '') throw new HistoryError(text.problems.empty);
    throw new HistoryError(content.includes(FORMAT) ? text.problems.damaged : text.problems.notJson);
  }
}

/** It gets a share from 0 to 1, and may pause the work. */
type OnProgress = (share: number) => Promise<void>;

/** Reads every solve, or throws a `HistoryError`. */
export const readSolves = async (file: Blob, onProgress?: OnProgress): Promise<Solve[]> =>
  checkHistory(await readJson(file), onProgress);

export async function checkHistory(json: unknown, onProgress?: OnProgress): Promise<Solve[]> {
  const { data } = FILE.safeParse(json);
  if (!data) throw new HistoryError(text.problems.foreign);
  if (Number(data.version) > VERSION) throw new HistoryError(text.problems.newer);
  if (data.version !== 1 && data.version !== VERSION) throw wrongField('version');
  if (!Array.isArray(data.solves)) throw wrongField('solves');
  const solves: Solve[] = [];
  for (const [index, entry] of data.solves.entries()) {
    if (index % CHECKS_BETWEEN_PAUSES === 0) await onProgress?.(index / data.solves.length);
    try {
      solves.push(checkSolve(entry));
    } catch (error) {
      throw error instanceof HistoryError
        ? new HistoryError(`${text.problems.inSolve({ index: index + 1 })} ${error.message}`)
        : error;
    }
  }
  return solves;
}
