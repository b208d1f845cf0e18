/** Where a tile goes: `R` moves the tile left of the gap to the right. */
export type Direction = 'U' | 'D' | 'L' | 'R';
