const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const MARKED = 'áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ';
const [RIGHT_TO_LEFT, END] = ['\u200f\u202e', '\u202c\u200f'];

/** The pseudo-language's words. Doubling the vowels adds about a third, as German does. */
export const pseudoWords = (words: string): string =>
  words.replace(/[a-z]+/gi, (word) => {
    const marked = [...word.replace(/[aeiou]/g, '$&$&')].map((letter) => MARKED[PLAIN.indexOf(letter)]);
    return RIGHT_TO_LEFT + marked.join('') + END;
  });
