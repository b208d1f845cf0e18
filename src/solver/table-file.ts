// One block of bytes holds all the tables of a plan, so that it can be saved, checked and shared between threads whole.
// It is 32-bit words: a checksum of all the rest, the number of sections, their lengths in bytes, then the sections.
import type { Work } from './work.ts';

const WORDS_PER_YIELD = 1 << 19;

export type Allocate = (byteLength: number) => ArrayBufferLike;

export const wordsOf = (bytes: Uint8Array): Int32Array =>
  new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
export const halfWordsOf = (bytes: Uint8Array): Uint16Array =>
  new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);

/** An empty file with sections of these lengths, each a multiple of four. */
export function createFile(lengths: readonly number[], allocate: Allocate): Uint8Array {
  const header = [0, lengths.length, ...lengths];
  const file = new Uint8Array(allocate(lengths.reduce((sum, length) => sum + length, header.length * 4)));
  wordsOf(file).set(header);
  return file;
}

export function sectionsOf(file: Uint8Array): Uint8Array[] {
  const words = wordsOf(file);
  const lengths = [...words.subarray(2, 2 + words[1]!)];
  let end = (2 + lengths.length) * 4;
  return lengths.map((length) => {
    end += length;
    return file.subarray(end - length, end);
  });
}

/** Each step can be undone, so a change to any one word always changes the result. */
function mix(start: number, words: Int32Array): number {
  let sum = start;
  for (let at = 0; at < words.length; at++) sum = Math.imul(((sum << 13) | (sum >>> 19)) ^ words[at]!, 0x9e3779b1);
  return sum;
}

/** The name is mixed in, so that a file under another's name does not pass. */
function* checksum(name: string, file: Uint8Array): Work<number> {
  const words = wordsOf(file);
  let sum = mix(
    file.length,
    Int32Array.from(name, (character) => character.charCodeAt(0)),
  );
  for (let at = 1; at < words.length; at += WORDS_PER_YIELD) {
    sum = mix(sum, words.subarray(at, at + WORDS_PER_YIELD));
    yield;
  }
  return sum;
}

export function* seal(name: string, file: Uint8Array): Work {
  wordsOf(file)[0] = yield* checksum(name, file);
}

export function* isIntact(name: string, file: Uint8Array): Work<boolean> {
  if (file.length < 8 || file.length % 4 !== 0) return false;
  return wordsOf(file)[0] === (yield* checksum(name, file));
}
