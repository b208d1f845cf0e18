import type { Host, StopSignal } from './types.ts';

/** A long computation that yields every millisecond or so, for its driver to pause it or give it up. */
export type Work<Result = void> = Generator<void, Result, void>;

const DEFAULT_SLICE_MS = 10;

export function throwIfAborted(signal: StopSignal | undefined): void {
  if (signal?.aborted) throw signal.reason ?? new Error('The search was cancelled.');
}

/** Calls `advance` until it returns false, letting the host's event loop run between slices. */
export async function keepGoing(host: Host, signal: StopSignal | undefined, advance: () => boolean): Promise<void> {
  throwIfAborted(signal);
  const { sliceMs = DEFAULT_SLICE_MS } = host;
  let sliceEnd = host.now() + sliceMs;
  while (advance()) {
    if (host.now() >= sliceEnd) {
      await host.pause();
      sliceEnd = host.now() + sliceMs;
    }
    throwIfAborted(signal);
  }
}
