import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import text from '../../../words/compiled/class.ts';
import refusals from '../../../words/compiled/refusals.ts';
import { closeOnBack } from '../../platform/history.ts';
import { Button } from '../../ui/button.tsx';
import { PLUS } from '../../ui/more-icons.ts';
import { Name } from '../../ui/name.tsx';
import { noteKey } from '../class-key.ts';
import { CodeForm } from '../code-form.tsx';
import { byName, Face } from '../face.tsx';
import { NoClass } from '../no-class.tsx';
import { isGone } from '../refusals.ts';
import { Says } from '../says.tsx';
import { Entrance } from './entrance.tsx';
import { Join } from './join.tsx';
import type { ClassAddress, Roll } from './roll.ts';
import { useRoll } from './use-roll.ts';
import './door.css';

const NEW = 'new';

function ClassList({ roll, onPick }: { roll: Roll; onPick: (id: string) => void }): JSX.Element {
  return (
    <div class="pupil stack">
      <p class="badge">
        <Name of={roll} />
      </p>
      <Says title={roll.pupils.length > 0 ? text.findName : text.welcome} />
      {roll.state === 'offline' && <p class="notice">{text.offlineList}</p>}
      {roll.state === 'inviting' && (
        <Button look="primary large newcomer" icon={PLUS} onClick={() => onPick(NEW)}>
          {text.imNew}
        </Button>
      )}
      <div class="roll">
        {byName(roll.pupils).map(({ id, name, face }) => (
          <Button key={id} onClick={() => onPick(id)}>
            <Face face={face} />
            <Name of={{ name }} />
          </Button>
        ))}
      </div>
      {roll.state === 'closed' && <p class="muted">{text.nameMissing}</p>}
      {roll.device && <p class="muted small">{text.device({ number: roll.device })}</p>}
    </div>
  );
}

/** With a code it opens by itself, once the teacher invites. */
function NotInvited({ roll }: { roll: Roll }): JSX.Element {
  return (
    <div class="step stack">
      <p class="badge">
        <Name of={roll} />
      </p>
      <Says title={refusals['not-admitted']} />
      {roll.code ? <p class="muted">{text.opensByItself}</p> : <CodeForm />}
    </div>
  );
}

interface DoorProps extends ClassAddress {
  readonly likely?: string | undefined;
  readonly classKey?: string | undefined;
}

/** The way into a class for a child: the list, and from it their own pictures or the steps of joining. */
export function Door({ likely, classKey, ...address }: DoorProps): JSX.Element | null {
  const [picked, pick] = useState(likely);
  const { roll, error } = useRoll(address, picked);
  const pupil = roll?.pupils.find(({ id }) => id === picked);
  const toList = (): void => pick(undefined);
  useLayoutEffect(() => (picked && picked !== likely ? closeOnBack(toList) : undefined), [picked]);
  useLayoutEffect(() => noteKey(roll?.id ?? '', classKey), [roll?.id]);

  if (isGone(error) || (error && !roll)) return <NoClass error={error} />;
  if (!roll) return null;
  if (roll.state === 'uninvited') return <NotInvited roll={roll} />;
  if (picked === NEW) return <Join roll={roll} onBack={toList} />;
  if (!pupil) return <ClassList roll={roll} onPick={pick} />;
  return <Entrance key={pupil.id} child={pupil} roll={roll} onBack={toList} />;
}
