import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import text from '../../../words/compiled/class.ts';
import refusals from '../../../words/compiled/refusals.ts';
import { closeOnBack } from '../../platform/history.ts';
import { Button } from '../../ui/button.tsx';
import { PLUS } from '../../ui/more-icons.ts';
import { asTyped, Name } from '../../ui/name.tsx';
import { useTimeout } from '../../ui/timers.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { CodeForm } from '../code-form.tsx';
import { byName, Face } from '../face.tsx';
import { NoClass } from '../no-class.tsx';
import { sync } from '../progress.ts';
import { isGone } from '../refusals.ts';
import { Says } from '../says.tsx';
import { Entrance } from './entrance.tsx';
import { Join } from './join.tsx';
import { type ClassAddress, keptRoll, loadRoll, pupilsOfClass, type Roll, type Uninvited } from './roll.ts';
import './door.css';

const NEW = 'new';
/** So that an invitation, a reset or a name that has been put right shows without a reload. */
const FRESH_MS = { usually: 10_000, waiting: 3000 };
const PATIENCE_MS = 3000;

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
            {asTyped(name)}
          </Button>
        ))}
      </div>
      {roll.state === 'closed' && <p class="muted">{text.nameMissing}</p>}
      {roll.device && <p class="muted small">{text.device({ number: roll.device })}</p>}
    </div>
  );
}

/** With a code it opens by itself, once the teacher invites. */
function NotInvited({ name, code }: { name: string; code: string | undefined }): JSX.Element {
  return (
    <div class="step stack">
      <p class="badge">{asTyped(name)}</p>
      <Says title={refusals['not-admitted']} />
      {code ? <p class="muted">{text.opensByItself}</p> : <CodeForm />}
    </div>
  );
}

/** The way into a class for a child: the list, and from it their own pictures or the steps of joining. */
export function Door({ likely, ...address }: ClassAddress & { likely?: string | undefined }): JSX.Element | null {
  const [picked, pick] = useState(likely);
  const [round, setRound] = useState(0);
  const [late, setLate] = useState(false);
  // Once the list has come it is asked for by its id, which outlasts a change of code.
  const listedId = useRef<string | undefined>(undefined);
  const { data, error } = useLoaded('', () => loadRoll(listedId.current ? { id: listedId.current } : address), round);
  // A slow network must not keep out those who have played here.
  const roll: Roll | Uninvited | undefined = data ?? (late || error ? keptRoll(address.id) : undefined);
  const listed = roll && roll.state !== 'uninvited' ? { ...roll, code: address.code } : undefined;
  const pupil = listed?.pupils.find(({ id }) => id === picked);
  const isWaiting = roll?.state === 'uninvited' ? Boolean(address.code) : pupil?.password === 'locked';
  const toList = (): void => pick(undefined);

  function takeNews(): void {
    if (data) listedId.current = listed?.id;
    for (const local of pupilsOfClass(listed?.id ?? address.id)) {
      const row = data && listed?.pupils.find(({ id }) => id === local.member);
      if (row) local.note({ className: listed!.name, name: row.name });
      // The server may have removed the one, and reset the other's pictures.
      if (!row || row.id === picked) sync(local);
    }
  }

  const hasAnswer = Boolean(data || error);
  useLayoutEffect(() => void ((data || isGone(error)) && takeNews()), [data, error, picked]);
  useTimeout(() => setLate(true), PATIENCE_MS);
  useTimeout(
    () => setRound(round + 1),
    hasAnswer && !isGone(error) && FRESH_MS[isWaiting ? 'waiting' : 'usually'],
    data,
    error,
  );
  useLayoutEffect(() => (picked && picked !== likely ? closeOnBack(toList) : undefined), [picked]);

  if (isGone(error) || (error && !roll)) return <NoClass error={error} />;
  if (!roll) return null;
  if (!listed) return <NotInvited name={roll.name} code={address.code} />;
  if (picked === NEW) return <Join roll={listed} onBack={toList} />;
  if (!pupil) return <ClassList roll={listed} onPick={pick} />;
  return <Entrance key={pupil.id} child={pupil} roll={listed} onBack={toList} />;
}
