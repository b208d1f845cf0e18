// A puzzle as one HTML file, made on this device. `embed/file.tsx` is the script that plays it.
import { base64 } from '@scure/base';
import type { Board } from '../../../puzzle/index.ts';
import { language } from '../../../words/catalogue.ts';
import { languageFor } from '../../../words/languages.ts';
import type { Pack } from '../../../words/translation.ts';
import type { Skin } from '../../board/board-view.tsx';
import { WHOLE } from '../cutting/crop.ts';
import { inDarkroom } from '../cutting/darkroom.ts';

export interface FiledPuzzle {
  readonly start: Board;
  readonly picture?: { readonly jpeg: string; readonly numbered: 'all' | number[] } | undefined;
  readonly name: string;
  readonly greeting: string;
  readonly language: string;
  /** Missing for English. */
  readonly pack?: Pack | undefined;
}

async function fetched(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(response.statusText);
  return response;
}

async function filedPicture({ url, numbered }: Skin, { width, height }: Board): Promise<FiledPuzzle['picture']> {
  const cut = await (await fetched(url)).blob();
  const jpeg = await inDarkroom((darkroom) => darkroom('print', [cut, WHOLE, { width, height }]));
  return { jpeg: base64.encode(new Uint8Array(jpeg)), numbered: numbered === 'all' ? numbered : [...numbered] };
}

export async function puzzleFile(
  start: Board,
  skin: Skin | undefined,
  signed: Pick<FiledPuzzle, 'name' | 'greeting'>,
): Promise<string> {
  const tag = languageFor(language()) ?? 'en';
  const puzzle: FiledPuzzle = {
    start,
    ...signed,
    language: tag,
    pack: tag === 'en' ? undefined : await (await fetched(`embedded/board-${tag}.json`)).json(),
    picture: skin && (await filedPicture(skin, start)),
  };
  const template = await (await fetched('embedded/file.txt')).text();
  // With no `<` in it, the player's text cannot end the element that holds it.
  return template.replace('PUZZLE', () => JSON.stringify(puzzle).replaceAll('<', '\\u003c'));
}
