// The one reader of what people write or paste: arguments, files and paste boxes. Pages load it on demand.
export { type Entry, entriesOf, type ReadOptions } from './entries.ts';
export {
  describeReading,
  isRefusal,
  type Note,
  type Reading,
  ReadingError,
  type ReadingFault,
  type Refusal,
} from './faults.ts';
export { isLink, type LinkedSolve, MAX_LINK_TEXT, type Replays, readReplays } from './links/index.ts';
export { oppositeMoves, readMoves } from './moves.ts';
export { readBoard } from './text.ts';
