// The page is normally brought up to date as soon as anything changes. What a move changes waits for the frame
// instead, so that a slow device draws once for several quick moves and never falls behind.

/** Moves closer together than this are a burst, faster than anyone can watch, read or hear. */
const BURST_GAP_MS = 70;
const BURST_TEXT_MS = 200;

const waitingTexts = new Set<() => void>();
let moving = false;
let lastMoveAt = Number.NEGATIVE_INFINITY;
let burstAt = Number.NEGATIVE_INFINITY;

export function whenDrawing(draw: () => void): void {
  if (moving) requestAnimationFrame(draw);
  else queueMicrotask(draw);
}

/** Runs a move, whose changes to the page are then all made with the next frame. */
export function drawnWithFrame(move: () => void): void {
  const at = performance.now();
  if (at - lastMoveAt < BURST_GAP_MS) burstAt = at;
  lastMoveAt = at;
  moving = true;
  try {
    move();
  } finally {
    moving = false;
  }
}

export const inBurst = (): boolean => performance.now() - burstAt < BURST_GAP_MS;

/** Changing any text lays out the page, so in a burst the counters and announcements change only now and then. */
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
