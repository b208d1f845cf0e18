// The page is normally brought up to date as soon as anything changes. What a move changes waits for the frame
// instead, so that a slow device draws once for several quick moves and never falls behind.

let moving = false;

export function whenDrawing(draw: () => void): void {
  if (moving) requestAnimationFrame(draw);
  else queueMicrotask(draw);
}

/** Runs a move, whose changes to the page are then all made with the next frame. */
export function drawnWithFrame(move: () => void): void {
  moving = true;
  try {
    move();
  } finally {
    moving = false;
  }
}
