import type { JSX } from 'preact';
import text from '../../../words/compiled/questions.ts';
import { changeSettings } from '../../store/kept/settings.ts';
import { ConfirmDialog } from '../../ui/confirm.tsx';

export interface Asking {
  readonly question: keyof typeof text;
  readonly action: () => void;
}

/** Asks before an action that costs a ranked game something. */
export default function Question({ question, action, onClose }: Asking & { onClose: () => void }): JSX.Element {
  function confirm(): void {
    if (question !== 'leaveDaily') changeSettings({ knowsPracticeRule: true });
    action();
  }
  return <ConfirmDialog {...text[question]} harmless={question === 'practice'} onClose={onClose} onConfirm={confirm} />;
}
