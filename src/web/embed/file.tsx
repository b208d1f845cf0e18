// The script of a puzzle that is one HTML file.
import text from '../../words/compiled/embed.ts';
import type { FiledPuzzle } from '../pictures/sending/puzzle-file.ts';
import { Puzzle, show, speak } from './puzzle.tsx';

/** A style sheet cannot hold an address as long as a whole picture. */
const urlOf = (base64: string): string =>
  URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], { type: 'image/jpeg' }));

const { start, picture, name, greeting, language, pack }: FiledPuzzle = JSON.parse(
  document.getElementById('puzzle')!.textContent!,
);

if (pack) speak(language, pack);
show(
  <Puzzle
    deal={() => start}
    task={text.task}
    heading={name ? text.from({ name }) : undefined}
    greeting={greeting}
    skin={
      picture && { url: urlOf(picture.jpeg), numbered: picture.numbered === 'all' ? 'all' : new Set(picture.numbered) }
    }
  />,
);
