export { longestPauses, type Pause } from './pauses.ts';
export { reviewGame } from './review.ts';
export { type Split, splitsOf } from './splits.ts';
export type * from './types.ts';
export { splitName } from './words.ts';
export { worstMoment } from './worst.ts';
