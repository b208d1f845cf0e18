// Smaller differences between the two clocks are drift or a time correction, not sleep.
const SLEEP_MS = 2000;

let origin = Date.now() - performance.now();

/** A clock in milliseconds that never goes back. The browser's steady one stops while some devices sleep. */
export function now(): number {
  const steady = performance.now();
  const wallOrigin = Date.now() - steady;
  if (wallOrigin - origin > SLEEP_MS) origin = wallOrigin;
  return origin + steady;
}
