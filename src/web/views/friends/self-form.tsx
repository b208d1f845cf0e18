import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import text from '../../../words/compiled/friends.ts';
import standings from '../../../words/compiled/standings.ts';
import { announce } from '../../ui/announcer.tsx';
import { FaceChoice } from '../../ui/face-choice.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { useGroupAction } from './pieces.tsx';
import { type Self, suggestName } from './self.ts';

interface SelfFormProps {
  readonly initial: Self;
  readonly generatedOnly?: boolean;
  readonly nameLabel: string;
  readonly submit: string;
  readonly onSubmit: (self: Self) => Promise<unknown>;
  readonly children?: ComponentChildren;
}

/** A member's animal and name, already filled in. */
export function SelfForm({
  initial,
  generatedOnly,
  nameLabel,
  submit,
  onSubmit,
  children,
}: SelfFormProps): JSX.Element {
  const name = useSignal(initial.name);
  const face = useSignal(initial.face);
  const action = useGroupAction();
  const id = useId();

  async function another(): Promise<void> {
    name.value = (await suggestName()).name;
    announce(name.value);
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void action.run(() => onSubmit({ name: name.value, face: face.value }));
      }}
    >
      <FaceChoice label={text.face} hideLabel value={face.value} onChange={(chosen) => (face.value = chosen)} />
      <div class="field">
        <label for={id}>{nameLabel}</label>
        <div class="name-entry">
          <input
            id={id}
            class="input"
            dir="auto"
            autocomplete="off"
            spellcheck={false}
            maxLength={300}
            readOnly={generatedOnly}
            value={name.value}
            onInput={(event) => (name.value = event.currentTarget.value)}
          />
          <IconButton icon="reset" label={standings.name.another} onClick={() => action.run(another)} />
        </div>
      </div>
      {action.problem}
      <button type="submit" class="button primary large" aria-busy={action.busy}>
        {submit}
      </button>
      {children}
    </form>
  );
}
