import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Race } from '../../../../api/friends/index.ts';
import friends from '../../../../words/compiled/friends.ts';
import text from '../../../../words/compiled/race.ts';
import type { LiveSession } from '../../../live/session.ts';
import type { LiveGroup } from '../../../net/live-group.ts';
import { RACE_RESULT } from '../../../net/race-result.ts';
import { outbox } from '../../../net/server.ts';
import { announce } from '../../../ui/announcer.tsx';
import { boardLabel } from './news.ts';
import { resultOf } from './racers.ts';
import { ownStateIn } from './run.ts';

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
  const [sendingFailed, setSendingFailed] = useState(false);
  const hasMoved = useMemo(() => computed(() => session.state.value.moves > 0), [session]).value;
  const isPlaced = resultOf(race, live.snapshot.value!.group.you) !== undefined;

  function line(): string {
    if (session.status.value === 'solved') {
      if (isPlaced) return race.over ? text.solved : text.finished;
      return sendingFailed ? text.kept : text.solved;
    }
    if (live.lost.value) return friends.reconnecting;
    if (race.board === null) return boardLabel(race);
    if (race.over) return text.othersDone;
    if (hasMoved) return text.by[race.by];
    return cameLate ? text.late : text.go;
  }

  const says = line();
  useEffect(() => outbox.listen(RACE_RESULT, ({ state }) => setSendingFailed(state === 'kept')), []);
  useEffect(() => {
    if ([text.kept, text.late, text.othersDone].includes(says)) announce(says);
  }, [says]);
  return (
    <p key={says} class={says === text.go || says === text.solved ? 'race-status cheer' : 'race-status'}>
      {says}
    </p>
  );
}

/** Why one's own result is missing. */
export function ResultNote({ race }: { race: Race }): JSX.Element | null {
  const own = ownStateIn(race.id);
  return own === 'tooLate' || own === 'refused' ? <p class="notice">{text[own]}</p> : null;
}
