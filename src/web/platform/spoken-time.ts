import text from '../../words/compiled/board.ts';

/** A time as it is spoken, because screen readers take 1:05 for a time of day. */
export const spokenTime = (ms: number): string =>
  text.spokenTime({ minutes: Math.floor(ms / 60_000), seconds: Math.floor((ms % 60_000) / 10) / 100 });
