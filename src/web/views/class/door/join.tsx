import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { describeRefusal } from '../../../../api/friends/refusals.ts';
import { ApiError } from '../../../../api/index.ts';
import text from '../../../../words/compiled/class.ts';
import refusals from '../../../../words/compiled/refusals.ts';
import standings from '../../../../words/compiled/standings.ts';
import { connect } from '../../../net/player.ts';
import { givenFace } from '../../../profile/given-faces.ts';
import { cleanName, MAX_NAME_LENGTH, sameName } from '../../../profile/names.ts';
import { seats } from '../../../profile/seats.ts';
import { who } from '../../../profile/who.ts';
import { FaceChoice } from '../../../ui/face-choice.tsx';
import { Icon, IconButton } from '../../../ui/icon.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { Says } from '../says.tsx';
import type { Child, Roll } from './enter.ts';
import { Entrance } from './entrance.tsx';

const EYE = { path: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0' };
const LOCK = { path: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4' };

function Consent({ onYes, onNo }: { onYes: () => void; onNo: () => void }): JSX.Element {
  const { title, sees, what, names, rest, yes, no } = text.consent;
  const points = [
    [EYE, sees],
    ['hint', what],
    ['person', names],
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
      <button type="button" class="button primary large" onClick={onYes}>
        <Icon icon="check" />
        {yes}
      </button>
      <button type="button" class="button step-back" onClick={onNo}>
        <Icon icon="close" />
        {no}
      </button>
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

  function submit(event: Event): void {
    event.preventDefault();
    const name = given ?? cleanName(field.current!.value);
    if (name === '') setProblem(refusals['name-empty']);
    else if (roll.pupils.some((pupil) => sameName(pupil.name, name))) setProblem(refusals['name-taken']);
    else onDone({ name, face });
  }

  return (
    <form class="step stack whole-screen" onSubmit={submit}>
      <Says title={text.whoAreYou} spoken={[problem ?? text.nameNote]} />
      <label class="field">
        <span>{given ? refusals['name-not-generated'] : text.firstName}</span>
        <input
          ref={field}
          class="input"
          dir="auto"
          autocomplete="off"
          spellcheck={false}
          maxLength={MAX_NAME_LENGTH}
          {...(given ? { readOnly: true, value: given } : { defaultValue: first.name })}
          onInput={() => setProblem(undefined)}
        />
      </label>
      {given && (
        <IconButton captioned icon="reset" label={standings.name.another} onClick={() => setRound(round + 1)} />
      )}
      {problem && (
        <p class="notice error" role="alert">
          {problem}
        </p>
      )}
      <FaceChoice label={text.animal} value={face} onChange={setFace} />
      <button type="submit" class="button primary large">
        {text.next}
        <Icon icon="next" />
      </button>
      <button type="button" class="button step-back" onClick={onBack}>
        <Icon icon="back" />
        {text.back}
      </button>
    </form>
  );
}

/** The open player's name is offered only while they are in no class, since it may be the last pupil's. */
function firstGuess({ pupils }: Roll): Child {
  if (seats.value.length === 0 && who.value.name) return { name: who.value.name, face: who.value.face };
  return { name: '', face: givenFace(pupils.map(({ face }) => face)) };
}

/** Nothing of the child reaches the server before they have agreed and chosen their pictures. */
export function Join({ roll, onBack }: { roll: Roll; onBack: () => void }): JSX.Element {
  const [step, setStep] = useState<'consent' | 'name' | 'password'>('consent');
  const [child, setChild] = useState(() => firstGuess(roll));
  const [refused, setRefused] = useState<string>();

  function toName(error?: unknown): void {
    if (error && !(error instanceof ApiError && error.code.startsWith('name-'))) throw error;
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
  return <Entrance child={child} state="open" roll={roll} onBack={() => toName()} onRefused={toName} />;
}
