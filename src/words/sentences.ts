/** Whole sentences, one after another. A Chinese or Japanese full stop brings its own space. */
export const paragraph = (sentences: readonly string[]): string => sentences.join(' ').replace(/([。！？]) /g, '$1');
