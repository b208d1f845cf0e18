import type { Plugin } from 'vite';
import { compileWords } from './compile.ts';
import { WORDS } from './sources.ts';

/** Keeps the compiled messages in step with their sources, for Vite and Vitest. */
export const words: Plugin = {
  name: 'words',
  config: compileWords,
  watchChange(file): void {
    if (file.startsWith(WORDS) && file.endsWith('.json')) compileWords();
  },
};
