import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import faces from '../../../words/compiled/faces.ts';
import text from '../../../words/compiled/players.ts';
import { rename } from '../../net/rename.ts';
import { browserStorage } from '../../platform/storage.ts';
import { settingsInUse } from '../../profile/language.ts';
import { cleanName, MAX_NAME_LENGTH, sameName } from '../../profile/names.ts';
import type { Profile } from '../../profile/profile.ts';
import { addPlayer, freeFaces, playersIn } from '../../profile/roster.ts';
import { playAs } from '../../profile/switch.ts';
import { FACES } from '../../store/kept/who.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FaceChoice } from '../../ui/face-choice.tsx';
import { Form, TextField } from '../../ui/form.tsx';
import { TRASH } from '../../ui/more-icons.ts';

interface PlayerFormProps {
  readonly onClose: () => void;
  /** The player to change. Without one, the form adds a player. */
  readonly profile?: Profile | undefined;
  readonly onRemove?: () => void;
}

/** Nothing is stored before Done, so Esc leaves everyone as they were. A face is enough: a name needs writing. */
export function PlayerForm({ onClose, profile, onRemove }: PlayerFormProps): JSX.Element {
  const changed = profile?.who.value;
  const others = playersIn(browserStorage).filter(({ slot }) => slot !== profile?.stores.slot);
  const free = freeFaces(others);
  const [face, setFace] = useState(changed?.face ?? free[0]!);
  const [problem, setProblem] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  const added = useRef<string | undefined>(undefined);

  function submit(): void {
    // The page is about to go, and a second tap must not add a twin.
    if (added.current) return;
    const name = cleanName(field.current!.value);
    if (name !== changed?.name && others.some((other) => sameName(name, other.name))) setProblem(text.taken);
    else if (profile && rename(name, face)) onClose();
    else if (!changed && (added.current = addPlayer(browserStorage, { name, face }, settingsInUse())))
      void playAs(added.current);
    else setProblem(text.notSaved);
  }

  return (
    <Dialog title={changed ? text.change : text.add} onClose={onClose}>
      <Form class="stack" onSubmit={submit}>
        <FaceChoice
          label={text.face}
          hideLabel
          faces={FACES.filter((each) => each === face || each === changed?.face || free.includes(each))}
          value={face}
          onChange={setFace}
        />
        <TextField
          ref={field}
          label={text.name}
          placeholder={faces[face]}
          limit={MAX_NAME_LENGTH}
          defaultValue={changed?.name}
          onText={() => setProblem(undefined)}
        />
        <Alert>{problem}</Alert>
        <Button type="submit" look="primary large" icon="check">
          {text.done}
        </Button>
      </Form>
      {onRemove && (
        <Button look="small danger player-remove" icon={TRASH} opensDialog onClick={onRemove}>
          {text.removeThis}
        </Button>
      )}
    </Dialog>
  );
}
