/** Returns a number from 0 up to but not including 1, like `Math.random`. */
export type Random = () => number;

export const randomBelow = (random: Random, bound: number): number => Math.floor(random() * bound);

/** A repeatable stream: Chris Doty-Humphrey's sfc32 generator, stirred with the seed's characters. */
export function seededRandom(seed: string | number): Random {
  let [a, b, c, counter] = [0x243f6a88, 0x13198a2e, 0x03707344, 1];
  const next = (): number => {
    const result = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return (result >>> 0) / 2 ** 32;
  };
  for (const character of String(seed)) {
    a ^= character.codePointAt(0)!;
    for (let round = 0; round < 12; round++) next();
  }
  return next;
}
