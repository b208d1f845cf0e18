import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Race } from '../../../../api/friends/index.ts';
import friends from '../../../../words/compiled/friends.ts';
import text from '../../../../words/compiled/race.ts';
import type { LiveSession } from '../../../live/session.ts';
import type { LiveGroup } from '../../../net/live-group.ts';
import { logOf, sendingFailed } from '../../../net/race-logs.ts';
import { announce } from '../../../ui/announcer.tsx';
import { boardLabel } from './news.ts';
import { resultOf } from './racers.ts';

/** Whoever first sees the board this long after the start is told why their clock is ahead. */
const LATE_MS = 3000;

interface RaceStatusProps {
  readonly live: LiveGroup;
  readonly race: Race;
  readonly session: LiveSession;
}

/** One line on how things stand, between the board and the lanes. */
export function RaceStatus({ live, race, session }: RaceStatusProps): JSX.Element {
  const [cameLate] = useState(race.startsInMs < -LATE_MS);
  const hasMoved = useComputed(() => Boolean(logOf(race.id)?.moves)).value;
  const isPlaced = resultOf(race, live.snapshot.value!.group.you) !== undefined;

  function line(): string {
    if (session.status.value === 'solved') {
      if (isPlaced) return race.over ? text.solved : text.finished;
      return sendingFailed.value ? text.kept : text.solved;
    }
    if (live.aside.value) return text.stillThere;
    if (live.lost.value) return friends.reconnecting;
    if (race.board === null) return boardLabel(race);
    if (race.over) return text.othersDone;
    if (hasMoved) return text.by[race.by];
    return cameLate ? text.late : text.go;
  }

  const says = line();
  useEffect(() => {
    if ([text.kept, text.late, text.othersDone].includes(says)) announce(says);
  }, [says]);
  return (
    <p key={says} class={says === text.go || says === text.solved ? 'race-status cheer' : 'race-status'}>
      {says}
    </p>
  );
}

/** Why one's own result is missing, or slower than the clock showed. */
export function ResultNote({ race, you }: { race: Race; you: string }): JSX.Element | null {
  const log = logOf(race.id);
  const result = resultOf(race, you);
  if (log?.state === 'tooLate' || log?.state === 'refused') return <p class="notice">{text[log.state]}</p>;
  const waited = race.by === 'time' && log?.state === 'stored' && result && result.timeMs > log.times.at(-1)! + 1000;
  return waited ? <p class="muted small">{text.waited}</p> : null;
}
