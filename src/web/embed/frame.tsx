// What a board and a riddle share in embed.html: its address, its language, and the word to the page around it.
import type { JSX } from 'preact';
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

/** A language that we lack is no fault: a page may pass on its reader's own. */
async function chooseLanguage(kind: string): Promise<void> {
  const language = [param('lang') ?? '', ...navigator.languages].map(languageFor).find(Boolean) ?? 'en';
  const pack = language !== 'en' && (await fetchData<Pack>(`${kind}-${language}`));
  if (pack) speak(language, pack);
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
  void chooseLanguage(kind)
    .then(puzzleAsked)
    .then((puzzle) => <Puzzle {...puzzle} onWin={onWin} />, problem)
    .then(show);
}
