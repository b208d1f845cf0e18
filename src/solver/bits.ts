/** How many bits are set in each 16-bit number. */
export const BIT_COUNT = new Uint8Array(1 << 16);
for (let bits = 1; bits < BIT_COUNT.length; bits++) BIT_COUNT[bits] = BIT_COUNT[bits >> 1]! + (bits & 1);
