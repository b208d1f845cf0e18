import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import words from '../../words/compiled/standings.ts';
import { account } from '../net/player.ts';
import { player, reloadScores } from '../net/ranking.ts';
import { announce } from '../ui/announcer.tsx';
import { IconButton } from '../ui/icon.tsx';
import { toast } from '../ui/toast.tsx';
import { useAction } from './feedback.tsx';

/** Offers a friendly name, takes a typed one where the server allows it, and makes it public only when accepted. */
export function NameForm({ onSaved }: { onSaved?: () => void }): JSX.Element {
  const text = words.name;
  const current = player.value?.name ?? '';
  const name = useSignal(current);
  const generatedOnly = useSignal(false);
  const action = useAction();

  async function suggest(): Promise<string> {
    const suggestion = await account.asVisitor((client) => client.suggestName());
    generatedOnly.value = suggestion.generatedOnly;
    return suggestion.name;
  }

  async function another(): Promise<void> {
    name.value = await suggest();
    announce(name.value);
  }

  async function save(): Promise<void> {
    const saved = await account.rename(name.value);
    reloadScores();
    toast(text.saved({ name: saved.name! }));
    onSaved?.();
  }

  useEffect(() => {
    name.value = current;
    // A failure here shows itself when the player presses a button.
    suggest().then(
      (suggested) => (name.value ||= suggested),
      () => {},
    );
  }, [current]);

  return (
    <form
      class="name-form"
      onSubmit={(event) => {
        event.preventDefault();
        void action.run(save);
      }}
    >
      <div class="name-entry">
        <input
          class="input"
          aria-label={text.label}
          dir="auto"
          autocomplete="off"
          spellcheck={false}
          maxLength={300}
          readOnly={generatedOnly.value}
          value={name.value}
          onInput={(event) => (name.value = event.currentTarget.value)}
        />
        <IconButton icon="reset" label={text.another} onClick={() => action.run(another)} />
      </div>
      <button type="submit" class="button primary" aria-busy={action.busy}>
        {text.accept}
      </button>
      {action.problem}
      <p class="muted small">{text.privacy}</p>
    </form>
  );
}
