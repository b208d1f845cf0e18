// What a board and a riddle share in embed.html: its address, its language, and the word to the page around it.
import type { JSX } from 'preact';
import { language } from '../../words/catalogue.ts';
import text from '../../words/compiled/embed.ts';
import { languageFor } from '../../words/languages.ts';
import type { Pack } from '../../words/translation.ts';
import { Puzzle, type PuzzleProps, show, speak } from './puzzle.tsx';

const params = new URLSearchParams(location.search);

/** Its message is for the reader. */
class AddressError extends Error {}

export const wrong = (name: string, why = ''): Error => new AddressError(`${text.wrong({ name })} ${why}`);

/** Nothing if it is missing or empty. */
export const param = (name: string): string | undefined => params.get(name) || undefined;

/** `parse` refuses by throwing a `Fault`, whose message says why. */
export function parsed<T>(
  name: string,
  parse: (written: string) => T,
  Fault: new (...args: never[]) => Error,
): T | undefined {
  const written = param(name);
  try {
    return written === undefined ? undefined : parse(written);
  } catch (error) {
    throw error instanceof Fault ? wrong(name, error.message) : error;
  }
}

/** One of the files that `scripts/embed.ts` writes, or nothing if it does not come. */
export const fetchData = <T,>(name: string): Promise<T | undefined> =>
  fetch(`embedded/${name}.json`)
    .then((response) => response.json())
    .catch(() => undefined);

/** Adds a file of words to the language in use, or to another. */
async function learn(name: string, tag: string): Promise<void> {
  const pack = tag !== 'en' && (await fetchData<Pack>(`${name}-${tag}`));
  if (pack) speak(tag, pack);
}

/** The result is no secret, so any page that frames the puzzle may hear it. */
const onWin: PuzzleProps['onWin'] = ({ moves }, timeMs) =>
  parent.postMessage({ type: 'shuffle:won', moves, timeMs }, '*');

function problem(error: unknown): JSX.Element {
  if (!(error instanceof AddressError)) throw error;
  return (
    <p class="problem" role="alert">
      {error.message}
    </p>
  );
}

export function showInFrame(kind: 'board' | 'riddle', puzzleAsked: () => Promise<PuzzleProps>): void {
  // A language that we lack is no fault: a page may pass on its reader's own.
  const tag = [param('lang') ?? '', ...navigator.languages].map(languageFor).find(Boolean) ?? 'en';
  void learn(kind, tag)
    .then(puzzleAsked)
    // Only a wrong address needs the words for faults, and is then read again to be told in them.
    .catch(() => learn('faults', language()).then(puzzleAsked))
    .then((puzzle) => <Puzzle {...puzzle} onWin={onWin} />, problem)
    .then(show);
}
