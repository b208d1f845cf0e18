import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { classesOn, isSameName } from '../../../api/friends/index.ts';
import { describeRefusal } from '../../../api/friends/refusals.ts';
import { ApiError } from '../../../api/index.ts';
import text from '../../../words/compiled/class.ts';
import refusals from '../../../words/compiled/refusals.ts';
import standings from '../../../words/compiled/standings.ts';
import { connect } from '../../net/account.ts';
import { ranked } from '../../net/ranking.ts';
import { givenFace } from '../../profile/given-faces.ts';
import { cleanName, MAX_NAME_LENGTH } from '../../profile/names.ts';
import { seats } from '../../store/kept/classes.ts';
import { who } from '../../store/kept/who.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { FaceChoice } from '../../ui/face-choice.tsx';
import { Form, TextField } from '../../ui/form.tsx';
import { Icon } from '../../ui/icon.tsx';
import { LOCK, PERSON } from '../../ui/more-icons.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { isRefusal, Refusal } from '../refusals.ts';
import { Says } from '../says.tsx';
import { Entrance } from './entrance.tsx';
import type { Roll } from './roll.ts';
import type { Child } from './seating.ts';

const EYE = { path: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0' };

const isNameFault = (error: unknown): boolean => error instanceof ApiError && error.code.startsWith('name-');

function Consent({ onYes, onNo }: { onYes: () => void; onNo: () => void }): JSX.Element {
  const { title, sees, what, names, rest, yes, no } = text.consent;
  const points = [
    [EYE, sees],
    ['hint', what],
    [PERSON, names],
    [LOCK, rest],
  ] as const;
  return (
    <div class="step stack whole-screen">
      <Says title={title} spoken={points.map(([, line]) => line)} />
      <ul class="card points">
        {points.map(([icon, line]) => (
          <li key={line}>
            <Icon icon={icon} />
            {line}
          </li>
        ))}
      </ul>
      <Button look="primary large" icon="check" onClick={onYes}>
        {yes}
      </Button>
      <Button look="step-back" icon="close" onClick={onNo}>
        {no}
      </Button>
    </div>
  );
}

interface NameStepProps {
  readonly roll: Roll;
  readonly first: Child;
  readonly refused: string | undefined;
  readonly onDone: (child: Child) => void;
  readonly onBack: () => void;
}

function NameStep({ roll, first, refused, onDone, onBack }: NameStepProps): JSX.Element {
  const [face, setFace] = useState(first.face);
  const [problem, setProblem] = useState(refused);
  const [round, setRound] = useState(0);
  const { data } = useLoaded('name', () => connect().suggestName(), round);
  const field = useRef<HTMLInputElement>(null);
  const given = data?.generatedOnly ? data.name : undefined;
  // A new name answers a complaint about the last one. The server's refusal stays, to say why the child is back here.
  useEffect(() => setProblem(round === 0 ? refused : undefined), [given]);

  async function submit(): Promise<void> {
    const name = given ?? cleanName(field.current!.value);
    if (name === '') setProblem(refusals['name-empty']);
    else if (roll.pupils.some((pupil) => isSameName(pupil.name, name))) setProblem(refusals['name-taken']);
    else {
      // With the server away, the join itself will say so.
      const fault = await classesOn(ranked.line())
        .checkName(name)
        .catch((error: unknown) => error);
      if (isNameFault(fault)) setProblem(describeRefusal(fault));
      else onDone({ name, face });
    }
  }

  return (
    <Form class="step stack whole-screen" onSubmit={submit}>
      <Says title={text.whoAreYou} spoken={[problem ?? text.nameNote]} />
      <TextField
        ref={field}
        label={given ? refusals['name-not-generated'] : text.firstName}
        limit={MAX_NAME_LENGTH}
        {...(given ? { readOnly: true, value: given } : { defaultValue: first.name })}
        onText={() => setProblem(undefined)}
      />
      {given && (
        <IconButton captioned icon="reset" label={standings.name.another} onClick={() => setRound(round + 1)} />
      )}
      <Alert>{problem}</Alert>
      <FaceChoice label={text.animal} value={face} onChange={setFace} />
      <Button type="submit" look="primary large">
        {text.next}
        <Icon icon="next" />
      </Button>
      <Button look="step-back" icon="back" onClick={onBack}>
        {text.back}
      </Button>
    </Form>
  );
}

/** The open player's own name, unless they are on this list already and a classmate is joining. */
function firstGuess({ id, pupils }: Roll): Child {
  if (who.value.name && !seats.value[id]) return { name: who.value.name, face: who.value.face };
  return { name: '', face: givenFace(pupils.map(({ face }) => face)) };
}

/** Nothing of the child reaches the server before they have agreed. */
export function Join({ roll, onBack }: { roll: Roll; onBack: () => void }): JSX.Element {
  const [step, setStep] = useState<'consent' | 'name' | 'password'>('consent');
  const [child, setChild] = useState(() => firstGuess(roll));
  const [refused, setRefused] = useState<string>();

  function toName(error?: unknown): void {
    if (isRefusal(error, 'group-locked')) throw new Refusal(refusals['not-admitted']);
    if (error && !isNameFault(error)) throw error;
    setRefused(error ? describeRefusal(error) : undefined);
    setStep('name');
  }

  function toPassword(named: Child): void {
    setChild(named);
    setStep('password');
  }

  if (step === 'consent') return <Consent onYes={() => toName()} onNo={onBack} />;
  if (step === 'name')
    return <NameStep roll={roll} first={child} refused={refused} onDone={toPassword} onBack={onBack} />;
  return <Entrance child={child} roll={roll} onBack={() => toName()} onRefused={toName} />;
}
