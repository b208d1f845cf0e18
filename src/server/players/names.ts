import { ApiError, MAX_NAME_LENGTH } from '../../api/index.ts';
import { charactersOf, LONGEST_CHARACTER, printable } from '../../puzzle/index.ts';
import { isGeneratedName } from './generated-names.ts';
import { isOffensive } from './offensive.ts';

const PILED_MARKS = /\p{M}{6}/u;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{M}\s\u2800]/gu;

/** As `acceptName`, but a teacher knows best what a child is called, so no name is taken for a rude word. */
export function acceptTeachersName(typed: string, generatedOnly: boolean, limit: number = MAX_NAME_LENGTH): string {
  const name = typed
    .normalize('NFC')
    .trim()
    .replace(/\p{Zs}+/gu, ' ');
  if (name.replace(INVISIBLE, '') === '') throw new ApiError('name-empty', 'A name needs a visible character.');
  const segments = charactersOf(name).map((character) => [...character].length);
  if (segments.length > limit) {
    throw new ApiError('name-too-long', `A name may have at most ${limit} characters.`, { limit });
  }
  if (printable(name) !== name || PILED_MARKS.test(name) || segments.some((length) => length > LONGEST_CHARACTER)) {
    throw new ApiError('name-unprintable', 'A name cannot hold control characters or piles of accents.');
  }
  if (generatedOnly && !isGeneratedName(name)) {
    throw new ApiError('name-not-generated', 'This server allows only the names that it suggests.');
  }
  return name;
}

/** Tidies a name, and throws the cause if it cannot be used. */
export function acceptName(typed: string, generatedOnly: boolean, limit?: number): string {
  const name = acceptTeachersName(typed, generatedOnly, limit);
  if (!isGeneratedName(name) && isOffensive(name)) {
    throw new ApiError('name-offensive', 'That name may offend. Please choose another.');
  }
  return name;
}
