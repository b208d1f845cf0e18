export { longestPauses, type Pause } from './pauses.ts';
export { type ReviewOptions, reviewGame } from './review.ts';
export { type Split, splitsOf } from './splits.ts';
export type * from './types.ts';
export { splitName } from './words.ts';
