// What every paste box does with its text. The reader loads at the first call.

import { recordingParams } from '../../game/link.ts';
import { type Board, parseBoard, type Size } from '../../puzzle/index.ts';
import { wordsReady } from '../../words/catalogue.ts';
import app from '../../words/compiled/app.ts';
import type { Params } from '../platform/router.ts';

export type Pasted =
  /** The board may be unsolvable. The notes say what was assumed in reading it. */
  | { readonly board: Board; readonly notes: readonly string[] }
  /** The parameters of the Replay view. */
  | { readonly replay: Params }
  | { readonly problem: string };

/** Our own notation needs no download. */
function readPlain(text: string): Pasted {
  try {
    return { board: parseBoard(text), notes: [] };
  } catch {
    return { problem: app.loadFailed };
  }
}

/** `size` is the size that a scramble is applied to. */
export async function readPasted(text: string, size: Size): Promise<Pasted> {
  const [reader] = await Promise.all([import('../../reading/index.ts').catch(() => undefined), wordsReady()]);
  if (!reader) return readPlain(text);
  try {
    const [solve, another] = reader.readReplays(text)?.solves ?? [];
    if (another) return { replay: { link: text.trim() } };
    if (solve) return { replay: recordingParams({ ...solve.recording, ...(!solve.timed && { times: undefined }) }) };
    const { board, notes } = reader.readBoard(text, { size });
    return { board, notes: notes.map((note) => reader.describeReading(note)) };
  } catch (error) {
    if (reader.isRefusal(error)) return { problem: error.message };
    throw error;
  }
}
