// In right-to-left text, 20×2 would show as 2×20, and a board's rows in reverse. These marks keep them as written.
import type { Pieces } from '../../src/words/translation.ts';

const [LEFT_TO_RIGHT, OWN_DIRECTION, END] = ['\u2066', '\u2068', '\u2069'];
/** Private-use characters stand in for a message's values, and for its branching pieces, while it is searched. */
const [VALUE, BRANCHING] = ['\ue000', '\ue001'];
/** A messenger would take a mark after an address for a part of it. */
const ADDRESS = /^(link|url)$/;

const LATIN = '[A-Za-z\\d]';
const ATOM = `(?:${LATIN}|${VALUE})`;
/** Such as `{width}×{height}`, `Ao{length}` or `5x5: D2 R`. A value never joins across a space. */
const RUN = new RegExp(`${ATOM}(?:[×/+_:–-]?${ATOM}|(?<=${LATIN})(?:[.,]|:? )${LATIN})*(?:,…)?`, 'g');

function isolated(run: string): string {
  if (run === VALUE) return OWN_DIRECTION + run + END;
  // Plain numbers, as in "1 2 3", follow the sentence.
  return /^[\d ,.]+$/.test(run) ? run : LEFT_TO_RIGHT + run + END;
}

export function isolate(pieces: Pieces): Pieces {
  const held = pieces.filter((piece) => typeof piece !== 'string');
  const text = pieces.map((piece) => {
    if (typeof piece === 'string') return piece;
    return (piece[1] ?? 'number') === 'number' && !ADDRESS.test(piece[0]) ? VALUE : BRANCHING;
  });
  return text
    .join('')
    .replace(RUN, isolated)
    .split(new RegExp(`[${VALUE}${BRANCHING}]`))
    .flatMap((words, index) => [words, held[index] ?? ''])
    .filter(Boolean);
}
