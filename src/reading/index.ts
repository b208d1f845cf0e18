// The one reader of what people write or paste: arguments, files and paste boxes. Pages load it on demand.
export { type Entry, entriesIn, type ReadOptions } from './entries.ts';
export * from './faults.ts';
export { isLink, type LinkedSolve, type Replays, readReplays } from './links/index.ts';
export { oppositeMoves, readMoves } from './moves.ts';
export { plainText } from './plain.ts';
export { readBoard } from './text.ts';
