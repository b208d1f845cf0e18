// What a teacher and the host of a group of friends both have.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Group } from '../../api/friends/index.ts';
import teacher from '../../words/compiled/class-teacher.ts';
import friends from '../../words/compiled/friends.ts';
import { connect } from '../net/account.ts';
import { groups } from '../net/groups.ts';
import { announce } from '../ui/announcer.tsx';
import { Button } from '../ui/button.tsx';
import { Toggle } from '../ui/choice.tsx';
import { closeThen } from '../ui/dialog.tsx';
import { Form, TextField } from '../ui/form.tsx';
import { useInterval } from '../ui/timers.ts';
import { toast } from '../ui/toast.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { CarefulButton } from './careful-button.tsx';
import { useRequest } from './refusals.ts';

const TICK_MS = 5000;

/** Whether the server takes only names that it made up. */
export const useGeneratedOnly = (): boolean =>
  useLoaded('', () => connect().suggestName()).data?.generatedOnly ?? false;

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

export function NewCodeButton({ group }: { group: string }): JSX.Element {
  const { newCode, newCodeNote, codeChanged } = friends.tools;
  const run = (): Promise<void> => groups.newCode(group).then(() => closeThen(() => toast(codeChanged)));
  return <CarefulButton label={newCode} note={newCodeNote} run={run} />;
}

interface RenameFormProps {
  readonly label: string;
  readonly name: string;
  readonly onSave: (name: string) => Promise<unknown>;
}

export function RenameForm({ label, name, onSave }: RenameFormProps): JSX.Element {
  const [typed, setTyped] = useState(name);
  const request = useRequest();
  return (
    <Form
      class="field rename"
      onSubmit={() => request.run(() => onSave(typed).then(() => announce(friends.tools.saved)))}
    >
      <TextField label={label} maxLength={300} value={typed} onText={setTyped}>
        <Button type="submit" busy={request.busy} disabled={typed === name}>
          {friends.tools.save}
        </Button>
      </TextField>
      {request.problem}
    </Form>
  );
}
