import type { JSX } from 'preact';
import { parseBoard } from '../../../../puzzle/index.ts';
import type { Metric } from '../../../../solver/index.ts';
import text from '../../../../words/compiled/speed-coach.ts';
import { solveInWorker } from '../../../engine/index.ts';
import { useTask } from '../../../engine/use-task.ts';
import { announce } from '../../../ui/announcer.tsx';
import { verdictOf } from '../figures.ts';
import type { Solve } from '../history/solve.ts';

const TIME_LIMIT_MS = 10_000;
const verdicts = new WeakMap<Solve, string>();

/** Judges a finished attempt against the fewest that the solver can prove. */
export function Verdict({ solve, metric }: { solve: Solve; metric: Metric }): JSX.Element {
  const { status } = useTask(
    {},
    async (signal) => {
      if (verdicts.has(solve)) return;
      const board = parseBoard(solve.games[0]!.board);
      const timeLimitMs = board.tiles.length <= 16 ? TIME_LIMIT_MS : undefined;
      verdicts.set(
        solve,
        verdictOf(solve[metric], metric, await solveInWorker(board, { metric, timeLimitMs, signal })),
      );
      announce(verdicts.get(solve)!);
    },
    solve,
  );
  const waiting = status.value === 'failed' ? text.verdict.failed : text.verdict.proving;
  return <span class="speed-verdict">{verdicts.get(solve) ?? waiting}</span>;
}
