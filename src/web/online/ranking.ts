import type { Display, Input } from '../../api/index.ts';
import type { Recording } from '../../game/index.ts';
import type { Board, Size } from '../../puzzle/index.ts';
import type { Ticket } from '../play/session.ts';

/** Never rejects, and settles promptly: with nothing where the size does not rank or the server does not answer. */
export async function requestRankedBoard(_request: {
  size: Size;
  daily: boolean;
  display: Display;
}): Promise<{ board: Board; ticket?: Ticket } | undefined> {
  return undefined;
}

export function submitResult(
  _ticket: Ticket,
  _recording: Recording,
  _played: { display: Display; input: Input },
): void {}
