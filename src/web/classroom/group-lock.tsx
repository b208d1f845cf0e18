import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Group } from '../../api/friends/index.ts';
import teacher from '../../words/compiled/class-teacher.ts';
import friends from '../../words/compiled/friends.ts';
import { groups } from '../net/groups.ts';
import { Toggle } from '../ui/choice.tsx';
import { useInterval } from '../ui/timers.ts';
import { useRequest } from './refusals.ts';

const TICK_MS = 5000;

function useMinutesLeft(group: Group): number {
  const endsAt = useMemo(() => performance.now() + group.invitingForMs, [group]);
  const [, redraw] = useState({});
  useInterval(() => redraw({}), group.invitingForMs > 0 && TICK_MS);
  return Math.max(1, Math.ceil((endsAt - performance.now()) / 60_000));
}

/** Friends lock their group. A class is locked unless its teacher is inviting, so its switch is the other way round. */
export function GroupLock({ group }: { group: Group }): JSX.Element {
  const request = useRequest();
  const minutes = useMinutesLeft(group);
  const wanted = useSignal(group.locked);
  useLayoutEffect(() => void (wanted.value = group.locked), [group.locked]);
  const locked = request.problem ? group.locked : wanted.value;
  const toggle = (): Promise<void> => request.run(() => groups.change(group.id, { locked: (wanted.value = !locked) }));

  return (
    <div class="group-lock">
      {group.kind === 'class' ? (
        <Toggle
          label={teacher.inviting}
          note={group.locked ? teacher.notInviting : teacher.invitingFor({ minutes })}
          checked={!locked}
          onChange={toggle}
        />
      ) : (
        <Toggle label={friends.tools.lock} note={friends.tools.lockNote} checked={locked} onChange={toggle} />
      )}
      {request.problem}
    </div>
  );
}
