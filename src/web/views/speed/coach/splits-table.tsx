import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { canProve, type Phase, type PhaseFigures, speedSplits } from '../../../../coach/speed/index.ts';
import { formatNumber } from '../../../../words/catalogue.ts';
import app from '../../../../words/compiled/app.ts';
import speed from '../../../../words/compiled/speed.ts';
import text from '../../../../words/compiled/speed-coach.ts';
import { formatPace, formatSolveTime, NONE, phaseName } from '../figures.ts';
import { readGame, type WrittenGame } from '../history/solve.ts';
import { useFewest, withFewest } from './use-fewest.ts';
import './coach.css';

const formatCount = (count: number | undefined): string =>
  count === undefined ? NONE : formatNumber(count, { maximumFractionDigits: 1 });

export function SplitsTable({ splits, marked }: { splits: readonly PhaseFigures[]; marked?: Phase }): JSX.Element {
  const provable = splits.some(({ phase }) => canProve(phase));
  const longest = Math.max(1, ...splits.map(({ timeMs }) => timeMs));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: large text makes it scroll sideways, which keys must be able to do
    <div class="speed-splits" tabIndex={0}>
      <table class="table" aria-label={text.splits}>
        <thead>
          <tr>
            {[text.phase, app.time, app.moves, ...(provable ? [text.fewest] : []), speed.pace, text.pauses].map(
              (name, column) => (
                <th key={column} scope="col">
                  {name}
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {splits.map((split) => (
            <tr key={split.phase.id} class={split.phase === marked ? 'marked' : undefined}>
              <th scope="row" style={`--share:${split.timeMs / longest}`}>
                {phaseName(split.phase)}
              </th>
              <td>{formatSolveTime(split.timeMs, 2)}</td>
              <td>{formatCount(split.moves)}</td>
              {provable && <td>{formatCount(split.fewest)}</td>}
              <td>{formatPace(split)}</td>
              <td>{formatSolveTime(split.pausedMs, 2)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function GameSplits({ game }: { game: WrittenGame }): JSX.Element | null {
  const splits = useMemo(() => speedSplits(readGame(game)), [game]);
  useFewest(splits);
  return splits.length > 0 ? (
    <div class="speed-game-splits">
      <SplitsTable splits={withFewest(splits)} />
    </div>
  ) : null;
}

/** Beyond this many, phases are too narrow to name. */
const NAMED_PHASES = 4;

/** A solve's splits at a glance. The table says the same to a screen reader. */
export function SplitsBar({ game }: { game: WrittenGame }): JSX.Element {
  const splits = useMemo(() => speedSplits(readGame(game)), [game]);
  return (
    <span class="speed-bar" aria-hidden="true">
      {splits.map(({ phase, timeMs }) => (
        <span key={phase.id} style={`flex-grow:${timeMs}`} title={phaseName(phase)}>
          {splits.length <= NAMED_PHASES && formatSolveTime(timeMs, 2)}
        </span>
      ))}
    </span>
  );
}
