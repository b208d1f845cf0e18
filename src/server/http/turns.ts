/** Called once, when the turn has come, or with `false` when the wait was too long. */
type Waiter = (hasTurn: boolean) => void;

interface Line {
  serving: number;
  readonly waiting: Set<Waiter>;
}

/**
 * Lets a few at a time through each named line, in order of arrival. The function returned joins a line, and gives the
 * function that leaves it, which must be called exactly once, whether or not the turn came.
 */
export function createTurns(atOnce: number, longestWaitMs: number): (name: string, waiter: Waiter) => () => void {
  const lines = new Map<string, Line>();

  return (name, waiter) => {
    const line = lines.get(name) ?? { serving: 0, waiting: new Set() };
    lines.set(name, line);
    let isServed = false;
    let timer: NodeJS.Timeout | undefined;

    function stopWaiting(): void {
      clearTimeout(timer);
      line.waiting.delete(answer);
    }
    function answer(hasTurn: boolean): void {
      stopWaiting();
      isServed = hasTurn;
      if (hasTurn) line.serving++;
      waiter(hasTurn);
    }

    if (line.serving < atOnce) answer(true);
    else {
      line.waiting.add(answer);
      timer = setTimeout(answer, longestWaitMs, false);
    }
    return () => {
      stopWaiting();
      if (!isServed) return;
      const [next] = line.waiting;
      line.serving--;
      if (next) next(true);
      else if (line.serving === 0) lines.delete(name);
    };
  };
}
