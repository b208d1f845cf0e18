// Addresses that hold a board or a game: slidysim's replays, Shuffle's own links, and Tatham's game IDs.
import { readRecording } from '../../game/link.ts';
import { type Board, MAX_BOARD_TEXT, PuzzleError, parseBoard } from '../../puzzle/index.ts';
import { attempt, isRefusal, ReadingError } from '../faults.ts';
import { TATHAM_SEED } from '../tatham.ts';
import { readSlidysim } from './slidysim.ts';
import type { Replays } from './types.ts';

export type { LinkedSolve, Replays } from './types.ts';

const MAX_LINK_TEXT = 1_000_000;

const LINK = /https?:\/\/|[?&](r|board)=|\.html#/i;
const LINK_START = /(?:^|[\s<("'])https?:\/\//gi;

export const isLink = (text: string): boolean => LINK.test(text);

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new ReadingError({ code: 'damaged-link' });
  }
}

/** The link alone: without the words round it, and whole again if a mail program wrapped it. */
function addressIn(text: string): string {
  if (text.length > MAX_LINK_TEXT) throw new PuzzleError({ code: 'too-long', limit: MAX_LINK_TEXT });
  const count = text.match(LINK_START)?.length ?? 0;
  if (count > 1) throw new ReadingError({ code: 'several-links' });
  return text
    .slice(Math.max(0, text.search(/https?:\/\//i)))
    .trim()
    .replace(/\r?\n(?=[\w%+/=&.-]+[>)]?(\r?\n|$))/g, '')
    .replace(/[\r\n<>")].*/s, '')
    .replace(/ (?![\d_]).*/, '')
    .replace(/[.,;:!?']+$/, '')
    .replaceAll('&amp;', '&');
}

const paramsOf = (address: string): Record<string, string> =>
  Object.fromEntries([...address.matchAll(/[?&](\w+)=([^&#]*)/g)].map(([, name, value]) => [name, value]));

const formValue = (value: string): string => decoded(value.replaceAll('+', ' '));

function readShuffle(params: Record<string, string>): Replays {
  const values = Object.fromEntries(Object.entries(params).map(([name, value]) => [name, formValue(value)]));
  const reading = readRecording(values);
  if ('problem' in reading) throw new ReadingError({ code: Number(values.v) > 1 ? 'newer-link' : 'damaged-link' });
  const timeMs = reading.timed ? reading.recording.times.at(-1) : undefined;
  return { kind: 'single', solves: [{ ...reading, timeMs }] };
}

/** The solves in a replay link of slidysim or Shuffle, or nothing for any other text. */
export function readReplays(text: string): Replays | undefined {
  if (!isLink(text)) return undefined;
  const params = paramsOf(addressIn(text));
  if (params.board !== undefined) return params.moves === undefined ? undefined : readShuffle(params);
  if (params.r === undefined) return undefined;
  const replays = attempt(() => readSlidysim(decoded(params.r!)));
  if (!isRefusal(replays)) return replays;
  // Nobody typed what is inside, so a fault in its notation would mean nothing to them, and might quote it.
  const isDamage = replays instanceof PuzzleError && replays.fault.code !== 'size-range';
  throw isDamage ? new ReadingError({ code: 'damaged-link' }) : replays;
}

/** The board of a link, or the first position of each solve in it. */
export function boardsOfLink(text: string): Board[] {
  const replays = readReplays(text);
  if (replays) return replays.solves.map(({ recording }) => recording.start);
  const address = addressIn(text);
  const { board } = paramsOf(address);
  if (board !== undefined) return [parseBoard(formValue(board))];
  const [, game, fragment = ''] = /(\w*)(?:\.html)?#(.*)/.exec(address.slice(-MAX_BOARD_TEXT)) ?? [];
  const id = decoded(fragment);
  if (!/^\d+x\d+\w*[:#]/.test(id)) throw new ReadingError({ code: 'link-without-board' });
  if (game && game !== 'fifteen') throw new ReadingError({ code: 'other-game' });
  if (TATHAM_SEED.test(id)) throw new ReadingError({ code: 'tatham-seed' });
  return [parseBoard(id)];
}
