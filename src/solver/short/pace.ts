/** A narrower beam loses its way so often that it saves no time. */
const LEAST_WIDTH = 24;
/** Before anything is measured, a guess on the slow side at what one board of one layer costs. */
const FIRST_GUESS_MS = 0.001;
/** How much of a run's time the measured speed looks back over. */
const MEMORY_SHARE = 1 / 8;

/** Sets the width of each layer so that a run ends just before its deadline, however fast or busy the machine is. */
export class Pace {
  private readonly now: () => number;
  private lastTime = 0;
  private deadline = 0;
  private memoryMs = 0;
  private recentMs = FIRST_GUESS_MS;
  private recentBoards = 1;

  constructor(now: () => number) {
    this.now = now;
  }

  /** Begins a run, and returns about how wide it will be. */
  start(budgetMs: number, layers: number): number {
    this.lastTime = this.now();
    this.deadline = this.lastTime + budgetMs;
    this.memoryMs = Math.max(1, budgetMs * MEMORY_SHARE);
    return this.affordableWidth(layers);
  }

  /** Call it once a layer, with the size of the layer just expanded. */
  nextWidth(boardsDone: number, layersLeft: number): number {
    const time = this.now();
    const fade = Math.exp((this.lastTime - time) / this.memoryMs);
    this.recentMs = this.recentMs * fade + time - this.lastTime;
    this.recentBoards = this.recentBoards * fade + boardsDone;
    this.lastTime = time;
    return this.affordableWidth(layersLeft);
  }

  private affordableWidth(layers: number): number {
    const boards = ((this.deadline - this.lastTime) * this.recentBoards) / this.recentMs;
    return Math.max(LEAST_WIDTH, Math.floor(boards / layers) || 0);
  }
}
