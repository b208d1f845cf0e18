// The page is normally brought up to date as soon as anything changes. What a move changes waits for the frame
// instead, so that a slow device draws once for several quick moves and never falls behind.

/** This many moves in a row, each this soon after the last, are a burst: faster than anyone can watch, read or hear. */
const BURST_MOVES = 6;
const BURST_GAP_MS = 70;
export const BURST_TEXT_MS = 200;
const STILL_MS = 1000;

const waitingTexts = new Set<() => void>();
let moving = false;
let lastMoveAt = Number.NEGATIVE_INFINITY;
let quickMoves = 0;

export function whenDrawing(draw: () => void): void {
  if (moving) requestAnimationFrame(draw);
  else queueMicrotask(draw);
}

/** Runs a move, whose changes to the page are then all made with the next frame. */
export function drawnWithFrame(move: () => void): void {
  // By the input's own time: a stall must not end a burst, which would bring more work and the next stall.
  const at = window.event?.timeStamp ?? performance.now();
  quickMoves = at - lastMoveAt < BURST_GAP_MS ? quickMoves + 1 : 1;
  lastMoveAt = at;
  moving = true;
  try {
    move();
  } finally {
    moving = false;
  }
}

export const inBurst = (): boolean => quickMoves >= BURST_MOVES && performance.now() - lastMoveAt < BURST_TEXT_MS;

/** Runs work that can wait once no tile has moved for a moment, so that it costs no frame of a game. */
export function whenStill(work: () => void): void {
  const waitMs = lastMoveAt + STILL_MS - performance.now();
  if (waitMs > 0) setTimeout(whenStill, waitMs, work);
  else work();
}

/** Changing any text lays out the page, so in a burst the counters change only now and then. */
export function pacedText(write: () => void): void {
  if (!moving || !inBurst()) {
    write();
    return;
  }
  if (waitingTexts.size === 0) {
    setTimeout(() => {
      for (const waiting of waitingTexts) waiting();
      waitingTexts.clear();
    }, BURST_TEXT_MS);
  }
  waitingTexts.add(write);
}
