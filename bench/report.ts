export interface Figure {
  readonly what: string;
  readonly measured: string;
  readonly target?: string;
  readonly met?: boolean;
}

/** Prints one line of a benchmark's results. */
export function report({ what, measured, target, met }: Figure): void {
  const verdict = target === undefined ? '' : `  [target ${target}: ${met ? 'met' : 'MISSED'}]`;
  console.log(`  ${what.padEnd(58)} ${measured}${verdict}`);
}

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);
export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
