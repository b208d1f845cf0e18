import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import text from '../../../../words/compiled/class.ts';
import { closeOnBack } from '../../../platform/history.ts';
import { navigate } from '../../../platform/router.ts';
import { dropSeat } from '../../../profile/seats.ts';
import { Button } from '../../../ui/button.tsx';
import { PLUS } from '../../../ui/more-icons.ts';
import { asTyped, Name } from '../../../ui/name.tsx';
import { useTimeout } from '../../../ui/timers.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { byName, Face } from '../face.tsx';
import { isGone, NoClass } from '../no-class.tsx';
import { Says } from '../says.tsx';
import type { Roll } from './enter.ts';
import { Entrance } from './entrance.tsx';
import { Join } from './join.tsx';
import { keptRoll, loadRoll, seatsAt } from './roll.ts';
import './door.css';

const NEW = 'new';
/** So that a reset, or a name that has been put right, shows without a reload. */
const FRESH_MS = { usually: 10_000, lockedOut: 2000 };
const PATIENCE_MS = 3000;

function ClassList({ roll, onPick }: { roll: Roll; onPick: (id: string) => void }): JSX.Element {
  return (
    <div class="pupil stack">
      <p class="badge">
        <Name of={roll} />
      </p>
      <Says title={roll.pupils.length > 0 ? text.findName : text.welcome} />
      {roll.offline && <p class="notice">{text.offlineList}</p>}
      {!roll.locked && (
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
      {roll.locked && !roll.offline && <p class="muted">{text.locked}</p>}
    </div>
  );
}

function Gone({ code, error }: { code: string; error: unknown }): JSX.Element {
  function forget(): void {
    navigate('play', {}, { replace: true });
    seatsAt(code).forEach(dropSeat);
  }
  return (
    <NoClass error={error}>
      {isGone(error) && seatsAt(code).length > 0 && <Button onClick={forget}>{text.forget}</Button>}
    </NoClass>
  );
}

/** The way into a class for a child: the list, and from it their own pictures or the steps of joining. */
export function Door({ code, likely }: { code: string; likely?: string }): JSX.Element | null {
  const [picked, pick] = useState(likely);
  const [round, setRound] = useState(0);
  const { data, error } = useLoaded(code, () => loadRoll(code), round);
  const [late, setLate] = useState(false);
  // A slow network must not keep out those who have played here.
  const roll = data ?? (late || error ? keptRoll(code) : undefined);
  const pupil = roll?.pupils.find(({ id }) => id === picked);
  const toList = (): void => pick(undefined);
  const refresh = (): void => setRound((old) => old + 1);
  const freshMs = pupil?.password === 'locked' ? FRESH_MS.lockedOut : FRESH_MS.usually;

  useTimeout(() => setLate(true), PATIENCE_MS);
  useTimeout(refresh, !isGone(error) && Boolean(data || error) && freshMs, data, error);
  useLayoutEffect(() => (picked && picked !== likely ? closeOnBack(toList) : undefined), [picked]);

  if (isGone(error) || (error && !roll)) return <Gone code={code} error={error} />;
  if (!roll) return null;
  if (picked === NEW) return <Join roll={roll} onBack={toList} />;
  if (!pupil) return <ClassList roll={roll} onPick={pick} />;
  // After a reset that the pad has not heard of, a mere guess would become the new password.
  return (
    <Entrance key={pupil.id} child={pupil} state={pupil.password} roll={roll} onBack={toList} onFirstTap={refresh} />
  );
}
