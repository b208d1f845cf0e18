import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import text from '../../../words/compiled/friends.ts';
import standings from '../../../words/compiled/standings.ts';
import { useRequest } from '../../classroom/refusals.ts';
import { announce } from '../../ui/announcer.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { FaceChoice } from '../../ui/face-choice.tsx';
import { Form, TextField } from '../../ui/form.tsx';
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
  const action = useRequest();

  async function another(): Promise<void> {
    name.value = (await suggestName()).name;
    announce(name.value);
  }

  return (
    <Form class="stack" onSubmit={() => action.run(() => onSubmit({ name: name.value, face: face.value }))}>
      <FaceChoice label={text.face} hideLabel value={face.value} onChange={(chosen) => (face.value = chosen)} />
      <TextField
        label={nameLabel}
        maxLength={300}
        readOnly={generatedOnly}
        value={name.value}
        onText={(typed) => {
          name.value = typed;
          action.dismiss();
        }}
      >
        <IconButton icon="reset" label={standings.name.another} onClick={() => action.run(another)} />
      </TextField>
      {action.problem}
      <Button type="submit" look="primary large" busy={action.busy}>
        {submit}
      </Button>
      {children}
    </Form>
  );
}
