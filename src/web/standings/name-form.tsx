import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import words from '../../words/compiled/standings.ts';
import { account } from '../net/account.ts';
import { identity, reloadScores } from '../net/ranking.ts';
import { takeNameIfNone } from '../profile/names.ts';
import { who } from '../store/kept/who.ts';
import { announce } from '../ui/announcer.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Form, TextField } from '../ui/form.tsx';
import { toast } from '../ui/toast.tsx';
import { useScoresAction } from './feedback.tsx';

/** Offers the player's name or a friendly one, takes a typed one where the server allows it, and makes it public only when accepted. */
export function NameForm(): JSX.Element {
  const text = words.name;
  const current = identity.value?.name ?? '';
  const name = useSignal(current);
  const generatedOnly = useSignal(false);
  const action = useScoresAction();

  async function suggest(): Promise<string> {
    const suggestion = await account.asVisitor((client) => client.suggestName());
    generatedOnly.value = suggestion.generatedOnly;
    return suggestion.name;
  }

  function fill(value: string): void {
    name.value = value;
    action.dismiss();
  }

  async function another(): Promise<void> {
    name.value = await suggest();
    announce(name.value);
  }

  async function save(): Promise<void> {
    const saved = await account.rename(name.value);
    takeNameIfNone(saved.name!);
    reloadScores();
    toast(text.saved({ name: saved.name! }));
  }

  useLayoutEffect(() => {
    name.value = current;
    // A failure here shows itself when the player presses a button.
    suggest().then(
      (suggested) => name.value || fill((!generatedOnly.value && who.value.name) || suggested),
      () => {},
    );
  }, [current]);

  return (
    <Form class="name-form" onSubmit={() => action.run(save)}>
      <TextField
        hideLabel
        label={text.label}
        maxLength={300}
        readOnly={generatedOnly.value}
        value={name.value}
        onText={fill}
      >
        <IconButton icon="reset" label={text.another} onClick={() => action.run(another)} />
      </TextField>
      <Button type="submit" look="primary" busy={action.busy}>
        {text.accept}
      </Button>
      {action.problem}
      <p class="muted small">{text.privacy}</p>
    </Form>
  );
}
