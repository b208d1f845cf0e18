import type { Session } from '../game/index.ts';
import { type Board, formatSize, type Mix, mixBoard, type Size } from '../puzzle/index.ts';
import { isRankedSize, RANKED_SIZES } from '../scoring/index.ts';
import { formatList } from '../words/catalogue.ts';
import text from '../words/compiled/terminal-server.ts';
import { note, type Say } from './note.ts';
import type { Ranking } from './ranked/ranking.ts';

export interface Wish {
  readonly size: Size;
  /** A board to practise on, in place of a fresh shuffle. */
  readonly board?: Board | undefined;
  readonly mix: Mix;
  readonly daily: boolean;
}

export interface Deal {
  readonly board: Board;
  readonly bests?: readonly string[];
  /** Why the board can set no record. */
  readonly practice?: 'given' | 'mix' | 'repeat' | undefined;
  readonly fromServer?: boolean;
  /** Present if the game is ranked. */
  readonly rank?: ((session: Session) => void) | undefined;
}

/** The server's board where the game can rank, and otherwise one of our own. */
export async function deal({ size, board, mix, daily }: Wish, ranking: Ranking | undefined, say: Say): Promise<Deal> {
  const practice = board ? 'given' : mix === 'full' ? undefined : 'mix';
  const sizeName = formatSize(size);
  if (ranking && !practice && isRankedSize(sizeName)) {
    const dealt = await ranking.start({ size: sizeName, daily });
    const ticket = dealt?.ticket;
    if (ticket) return { ...dealt, fromServer: true, rank: (session) => ranking.watch(session, ticket, sizeName) };
    if (dealt) return { ...dealt, fromServer: true, practice: 'repeat' };
  } else if (ranking) {
    say(note(text.start.practice({ why: practice ?? 'size', sizes: formatList(RANKED_SIZES) }), 'notice'));
  }
  return { board: board ?? mixBoard(size, mix, Math.random), practice };
}
