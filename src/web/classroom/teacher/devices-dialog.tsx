import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Grid } from '../../../api/friends/index.ts';
import { formatList } from '../../../words/catalogue.ts';
import words from '../../../words/compiled/class.ts';
import teacher from '../../../words/compiled/class-teacher.ts';
import { Alert } from '../../ui/alert.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { asTyped } from '../../ui/name.tsx';
import { useInterval } from '../../ui/timers.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { CarefulButton } from '../careful-button.tsx';
import { NewCodeButton } from '../host-tools.tsx';
import { describe } from '../refusals.ts';
import { classes } from './use-desk.ts';

const FRESH_MS = 5000;

interface DevicesDialogProps {
  readonly classId: string;
  readonly grid: Grid;
  readonly onClose: () => void;
}

/** The devices that can see the class list, by the number that each shows under it. */
export function DevicesDialog({ classId, grid, onClose }: DevicesDialogProps): JSX.Element {
  const text = teacher.devices;
  const [round, setRound] = useState(0);
  const { data, error } = useLoaded(classId, () => classes.devices(classId), round);
  const refresh = (): void => setRound((old) => old + 1);
  useInterval(refresh, FRESH_MS);

  return (
    <Dialog title={text.title} onClose={onClose}>
      <p>{data?.devices.length === 0 ? text.none : text.about}</p>
      <Alert>{Boolean(error) && describe(error)}</Alert>
      <ul class="devices">
        {data?.devices.map(({ id, number, pupils, wrongTries }) => {
          const names = grid.pupils.filter((pupil) => pupils.includes(pupil.id)).map(({ name }) => name);
          return (
            <li key={id}>
              <p>
                <b>{words.device({ number })}</b>
                <small class="muted">{names.length > 0 ? asTyped(formatList(names)) : text.unused}</small>
                {wrongTries > 0 && <small class="wrong-tries">{text.wrongTries({ count: wrongTries })}</small>}
              </p>
              <CarefulButton
                label={text.drop}
                title={text.dropTitle({ number })}
                note={text.dropNote}
                run={() => classes.dropDevice(classId, id).then(refresh)}
              />
            </li>
          );
        })}
      </ul>
      <NewCodeButton group={classId} />
    </Dialog>
  );
}
