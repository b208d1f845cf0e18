import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import text from '../../../words/compiled/players.ts';
import { clearDevice } from '../../keeping/remove.ts';
import { browserStorage } from '../../platform/storage.ts';
import { playAs } from '../../profile/switch.ts';
import { slotsIn } from '../../store/slots.ts';
import { ConfirmDialog } from '../../ui/confirm.tsx';
import { TextField } from '../../ui/form.tsx';
import { useAction } from '../../ui/use-action.tsx';

class WrongAnswer extends Error {}

const drawFactor = (): number => 13 + Math.floor(Math.random() * 7);

/** The sum keeps a young child from clearing a classmate's work by tapping about. */
export default function ClearDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [[one, other]] = useState(() => [drawFactor() + 20, drawFactor()] as const);
  const [answer, setAnswer] = useState('');
  const action = useAction((error) => (error instanceof WrongAnswer ? text.clear.wrong : text.notSaved));

  async function clear(): Promise<void> {
    // Keyboards in Arabic, Hindi and Japanese may type digits of their own.
    const spellings = ['latn', 'arab', 'deva', 'fullwide'].map((numberingSystem) =>
      (one * other).toLocaleString('en', { numberingSystem }),
    );
    if (!spellings.includes(answer.trim())) throw new WrongAnswer();
    await clearDevice(browserStorage);
    await playAs(slotsIn(browserStorage)[0]!, '#/');
  }

  return (
    <ConfirmDialog
      title={text.clear.title}
      warning={text.clear.warning}
      confirm={text.clear.confirm}
      action={action}
      onConfirm={clear}
      onClose={onClose}
    >
      <TextField
        label={text.clear.question({ one, other })}
        inputMode="numeric"
        value={answer}
        onText={(typed) => {
          setAnswer(typed);
          action.dismiss();
        }}
      />
    </ConfirmDialog>
  );
}
