import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Grid } from '../../../api/friends/index.ts';
import { formatList } from '../../../words/catalogue.ts';
import words from '../../../words/compiled/class.ts';
import teacher from '../../../words/compiled/class-teacher.ts';
import friends from '../../../words/compiled/friends.ts';
import { groups } from '../../net/groups.ts';
import { Alert } from '../../ui/alert.tsx';
import { ConfirmButton } from '../../ui/confirm.tsx';
import { closeThen, Dialog } from '../../ui/dialog.tsx';
import { asTyped } from '../../ui/name.tsx';
import { useInterval } from '../../ui/timers.ts';
import { toast } from '../../ui/toast.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { describe, useRequest } from '../refusals.ts';
import { classes } from './use-grid.ts';

const FRESH_MS = 5000;

interface DevicesDialogProps {
  readonly classId: string;
  readonly grid: Grid;
  readonly onClose: () => void;
}

/** The devices that can see the class list, by the number that each shows under it. */
export function DevicesDialog({ classId, grid, onClose }: DevicesDialogProps): JSX.Element {
  const [text, { tools }] = [teacher.devices, friends];
  const [round, setRound] = useState(0);
  const { data, error } = useLoaded(classId, () => classes.devices(classId), round);
  const request = useRequest();
  const refresh = (): void => setRound((old) => old + 1);
  const drop = (id: string): Promise<void> => request.run(() => classes.dropDevice(classId, id).then(refresh));
  const newCode = (): Promise<void> =>
    request.run(() => groups.newCode(classId).then(() => closeThen(() => toast(tools.codeChanged))));
  useInterval(refresh, FRESH_MS);

  return (
    <Dialog title={text.title} onClose={onClose}>
      <p>{data?.devices.length === 0 ? text.none : text.about}</p>
      {request.problem ?? <Alert>{Boolean(error) && describe(error)}</Alert>}
      <ul class="devices">
        {data?.devices.map(({ id, number, pupils, wrongTries }) => {
          const names = grid.pupils.filter((pupil) => pupils.includes(pupil.id)).map(({ name }) => name);
          const title = text.dropTitle({ number });
          return (
            <li key={id}>
              <p>
                <b>{words.device({ number })}</b>
                <small class="muted">{names.length > 0 ? asTyped(formatList(names)) : text.unused}</small>
                {wrongTries > 0 && <small class="wrong-tries">{text.wrongTries({ count: wrongTries })}</small>}
              </p>
              <ConfirmButton
                look="small"
                label={text.drop}
                aria-label={title}
                ask={{ title, warning: text.dropNote, onConfirm: () => drop(id) }}
              />
            </li>
          );
        })}
      </ul>
      <ConfirmButton label={tools.newCode} ask={{ warning: tools.newCodeNote, onConfirm: newCode }} />
    </Dialog>
  );
}
