import type { JSX } from 'preact';
import { ConfirmButton } from '../ui/confirm.tsx';
import { useRequest } from './refusals.ts';

interface CarefulButtonProps {
  readonly label: string;
  /** Where several buttons have the same label, this tells them apart. */
  readonly title?: string;
  /** What will happen. */
  readonly note: string;
  readonly cancel?: string;
  readonly look?: string;
  readonly run: () => Promise<unknown>;
}

/** A request that cannot be taken back. */
export function CarefulButton({ label, title, note, cancel, look, run }: CarefulButtonProps): JSX.Element {
  const action = useRequest();
  return (
    <>
      <ConfirmButton
        look={look ?? 'small careful'}
        label={label}
        aria-label={title}
        busy={action.busy}
        ask={{ title: title ?? label, warning: note, cancel, onConfirm: () => action.run(run) }}
      />
      {action.problem}
    </>
  );
}
