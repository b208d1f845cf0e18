import { InvalidArgumentError, Option } from 'commander';
import { plainDigits } from '../puzzle/index.ts';

/** An option parser for a whole number within bounds. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (typed) => {
    const text = plainDigits(typed);
    const value = Number(text);
    if (/^\d+$/.test(text.trim()) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export const DAY_MS = 86_400_000;

export const goalOption = (): Option =>
  new Option('--goal <G>', 'gap-last (the default), gap-first, snail, or a board');

export const gapMovesOption = (): Option => new Option('--gap-moves', 'moves name where the gap goes, not the tile');
