import { printable } from '../../puzzle/index.ts';
import type { Keyboard } from './keyboard.ts';
import { endsLine, isBackspace, isCharacter, type Key } from './keys.ts';

/** In code points: room for a long name in any script, and a bound on what a runaway pipe can store. */
const MAX_LINE = 200;
const CONTROL_U = '\x15';

export const graphemes = (text: string): string[] =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

const showsSomething = (line: string): boolean => /[^\s\p{Default_Ignorable_Code_Point}]/u.test(line);

function typed(line: string, key: Key): string {
  if (!isCharacter(key) || [...line].length >= MAX_LINE) return line;
  return (line + printable(key === '\t' ? ' ' : key, '')).trimStart();
}

function edited(line: string, key: Key): string {
  if (isBackspace(key)) return graphemes(line).slice(0, -1).join('');
  return key === CONTROL_U ? '' : typed(line, key);
}

/**
 * Reads the next line that is not empty, without its control characters. Nothing means that there was none.
 * With `echo` the line can be edited, and Escape skips it.
 */
export async function readLine(keyboard: Keyboard, echo?: (line: string) => void): Promise<string | undefined> {
  let line = '';
  for (;;) {
    echo?.(line);
    const key = await keyboard.next();
    if (echo && key === 'escape') return undefined;
    if (key !== undefined && !endsLine(key)) line = echo ? edited(line, key) : typed(line, key);
    else if (showsSomething(line)) return line.trim();
    else if (key === undefined) return undefined;
    else line = '';
  }
}
