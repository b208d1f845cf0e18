const LONGEST_MS = 60_000;

/** Counts delays by the millisecond, since a run has millions of them. */
export class Delays {
  readonly #counts = new Uint32Array(LONGEST_MS + 1);
  total = 0;

  add(ms: number): void {
    this.#counts[Math.min(LONGEST_MS, Math.max(0, Math.ceil(ms)))]!++;
    this.total++;
  }

  within(ms: number): number {
    return this.#counts.subarray(0, ms + 1).reduce((sum, count) => sum + count, 0);
  }

  percentile(share: number): number {
    let seen = 0;
    return this.#counts.findIndex((count) => {
      seen += count;
      return seen >= share * this.total;
    });
  }
}
