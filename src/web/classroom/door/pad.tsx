import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/class.ts';
import { announce } from '../../ui/announcer.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Name } from '../../ui/name.tsx';
import { Face } from '../face.tsx';
import { Refusal, useRequest } from '../refusals.ts';
import { Says } from '../says.tsx';
import { KEYS, KeyPicture, picturesOf } from './keys.tsx';

const LENGTH = 3;

interface PadProps {
  readonly pupil: { readonly name: string; readonly face: string | null };
  /** A new password is given twice, which also helps it to stick. */
  readonly isNew: boolean;
  readonly onPassword: (password: string) => Promise<unknown>;
  readonly children: ComponentChildren;
}

/** Takes a picture password: three taps, and no button to press after them. */
export function Pad({ pupil, isNew, onPassword, children }: PadProps): JSX.Element {
  const words = text.password;
  const tapped = useSignal<readonly number[]>([]);
  const chosen = useSignal<string | undefined>(undefined);
  const request = useRequest();
  const title = !isNew ? words.give : chosen.value ? words.again : words.choose;
  const note = isNew && !chosen.value ? words.secret : undefined;
  const listed = (keys: readonly number[]): string => picturesOf(keys.join(''));

  async function take(password: string): Promise<void> {
    const first = chosen.peek();
    if (isNew && !first) chosen.value = password;
    else if (!isNew || first === password) await onPassword(password);
    else {
      chosen.value = undefined;
      throw new Refusal(words.differ);
    }
  }

  async function tap(key: number): Promise<void> {
    if (tapped.peek().length === LENGTH) return;
    const keys = (tapped.value = [...tapped.peek(), key]);
    announce(listed(keys));
    if (keys.length < LENGTH) return;
    await request.run(() => take(keys.join('')));
    tapped.value = [];
    // The next child's screen reader must not find the password on the page.
    announce('');
  }

  // The choice stays in sight, faintly, while it is given again.
  const shown = (place: number): number | undefined =>
    tapped.value[place] ?? [...(chosen.value ?? '')].map(Number)[place];
  return (
    <div class="step stack whole-screen">
      <Says title={title} spoken={[request.failure ?? note]} />
      <div class="whose">
        <p>
          <Face face={pupil.face} />
          <Name of={pupil} />
        </p>
        <div
          class="slots"
          role="img"
          aria-label={words.soFar({ count: tapped.value.length, pictures: listed(tapped.value) })}
        >
          {Array.from({ length: LENGTH }, (_, place) => (
            <span key={place} class={place < tapped.value.length ? 'filled' : undefined}>
              {shown(place) !== undefined && <KeyPicture name={KEYS[shown(place)!]!} />}
            </span>
          ))}
        </div>
        <IconButton
          icon="undo"
          label={app.undo}
          disabled={tapped.value.length % LENGTH === 0}
          onClick={() => (tapped.value = tapped.value.slice(0, -1))}
        />
      </div>
      <div class="pad" aria-busy={request.busy}>
        {KEYS.map((name, key) => (
          <Button key={name} aria-label={words.keys[name]} onClick={() => tap(key)}>
            <KeyPicture name={name} />
          </Button>
        ))}
      </div>
      {request.problem ?? (note && <p class="muted">{note}</p>)}
      {children}
    </div>
  );
}
