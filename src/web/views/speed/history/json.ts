// The history as a file that can be imported again.
import * as z from 'zod/mini';
import text from '../../../../words/compiled/transfer.ts';
import { readJson } from '../../../platform/json-file.ts';
import { checkSolve, HistoryError, SESSION, wrongField } from './check.ts';
import type { Sessions } from './sessions.ts';
import type { Solve } from './solve.ts';

const FORMAT = 'shuffle-speed-history';
/** Version 2 only adds modes. */
const VERSION = 2;
const CHECKS_BETWEEN_PAUSES = 500;

const FILE = z.looseObject({ format: z.literal(FORMAT) });

export const HEAD = { format: FORMAT, version: VERSION };

export const jsonLine = (solve: Solve): string => JSON.stringify(solve);

export function jsonFile(lines: readonly string[], sessions: Sessions = []): string {
  const head = JSON.stringify({ ...HEAD, sessions: sessions.length > 0 ? sessions : undefined }).slice(0, -1);
  return `${head},"solves":[\n${lines.join(',\n')}\n]}\n`;
}

export interface Export {
  readonly sessions: Sessions;
  readonly solves: readonly Solve[];
}

function notJson(content: string): string {
  if (content.trim() === '') return text.problems.empty;
  return content.includes(FORMAT) ? text.problems.damaged : text.problems.notJson;
}

/** It gets a share from 0 to 1, and may pause the work. */
type OnProgress = (share: number) => Promise<void>;

/** Reads all of it, or throws a `HistoryError`. */
export const readExport = async (file: Blob, onProgress?: OnProgress): Promise<Export> =>
  checkHistory(await readJson(file, { ...text.problems, notJson }, HistoryError), onProgress);

export async function checkHistory(json: unknown, onProgress?: OnProgress): Promise<Export> {
  const { data } = FILE.safeParse(json);
  if (!data) throw new HistoryError(text.problems.foreign);
  if (Number(data.version) > VERSION) throw new HistoryError(text.problems.newer);
  if (data.version !== 1 && data.version !== VERSION) throw wrongField('version');
  if (!Array.isArray(data.solves)) throw wrongField('solves');
  const sessions = z.array(SESSION).safeParse(data.sessions ?? []).data;
  if (!sessions) throw wrongField('sessions');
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
  return { sessions, solves };
}
