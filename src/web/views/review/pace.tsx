// Where a game's time and moves went.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { longestPauses, splitsOf } from '../../../coach/index.ts';
import type { Recording } from '../../../game/index.ts';
import { messages } from '../../i18n/messages/index.ts';

const text = messages.analysis.review;
const PAUSES_SHOWN = 3;

type GoTo = (index: number) => void;

export function Pauses({ times, goTo }: { times: readonly number[]; goTo: GoTo }): JSX.Element | null {
  const pauses = useMemo(() => longestPauses(times, PAUSES_SHOWN), [times]);
  if (pauses.length === 0) return null;
  return (
    <section class="card review-card">
      <h2>{text.pauses}</h2>
      <ol class="walkthrough-list">
        {pauses.map(({ index, ms }) => (
          <li key={index}>
            <button type="button" onClick={() => goTo(index)}>
              <span>{text.before(index + 1)}</span> <b>{text.seconds(ms)}</b>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Splits(props: { recording: Recording; timed: boolean; goTo: GoTo }): JSX.Element | null {
  const { recording, timed, goTo } = props;
  const splits = useMemo(() => splitsOf(recording), [recording]);
  if (splits.length === 0) return null;
  const timeAt = (moves: number): number => recording.times[moves - 1] ?? 0;
  const longest = Math.max(1, ...splits.map(({ from, to }) => to - from));
  return (
    <section class="card review-card">
      <h2>{text.splits}</h2>
      <ol class="walkthrough-list review-splits">
        {splits.map((split) => (
          <li key={split.tiles[0]} style={`--share:${(split.to - split.from) / longest}`}>
            <button type="button" onClick={() => goTo(split.from)}>
              <span>{text.split(split)}</span> <b>{text.moves(split.to - split.from)}</b>{' '}
              {timed && <span class="muted">{text.seconds(timeAt(split.to) - timeAt(split.from))}</span>}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
