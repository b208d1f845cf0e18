// Where a game's time and moves went.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { longestPauses, splitName, splitsOf } from '../../../coach/index.ts';
import type { Recording } from '../../../game/index.ts';
import { formatNumber } from '../../../words/catalogue.ts';
import common from '../../../words/compiled/playback.ts';
import text from '../../../words/compiled/review-view.ts';
import '../../ui/button-list.css';

const PAUSES_SHOWN = 3;

type GoTo = (index: number) => void;

function inSeconds(ms: number): string {
  const digits = ms < 1000 ? 2 : 1;
  return text.seconds({
    seconds: formatNumber(ms / 1000, { minimumFractionDigits: digits, maximumFractionDigits: digits }),
  });
}

export function Pauses({ times, goTo }: { times: readonly number[]; goTo: GoTo }): JSX.Element | null {
  const pauses = useMemo(() => longestPauses(times, PAUSES_SHOWN), [times]);
  if (pauses.length === 0) return null;
  return (
    <section class="card review-card">
      <h2>{text.pauses}</h2>
      <ol class="button-list">
        {pauses.map(({ index, ms }) => (
          <li key={index}>
            <button type="button" onClick={() => goTo(index)}>
              <span>{text.before({ move: index + 1 })}</span> <b>{inSeconds(ms)}</b>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Splits(props: {
  recording: Recording;
  timed: boolean;
  numbered: boolean;
  goTo: GoTo;
}): JSX.Element | null {
  const { recording, timed, numbered, goTo } = props;
  const splits = useMemo(() => splitsOf(recording), [recording]);
  if (splits.length === 0) return null;
  const timeAt = (moves: number): number => recording.times[moves - 1] ?? 0;
  const longest = Math.max(1, ...splits.map(({ from, to }) => to - from));
  return (
    <section class="card review-card">
      <h2>{text.splits}</h2>
      <ol class="button-list review-splits">
        {splits.map((split) => (
          <li key={split.tiles[0]} style={`--share:${(split.to - split.from) / longest}`}>
            <button type="button" onClick={() => goTo(split.from)}>
              <span>{splitName(split, numbered ? 'numbers' : 'pieces')}</span>{' '}
              <b>{common.moves({ count: split.to - split.from })}</b>{' '}
              {timed && <span class="muted">{inSeconds(timeAt(split.to) - timeAt(split.from))}</span>}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
