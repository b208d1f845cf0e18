import type { JSX } from 'preact';
import { useRequest } from '../../classroom/refusals.ts';
import { ConfirmButton } from '../../ui/confirm.tsx';

interface CarefulButtonProps {
  readonly label: string;
  /** What will happen. */
  readonly note: string;
  readonly cancel?: string;
  readonly run: () => Promise<unknown>;
}

/** A request that cannot be taken back. */
export function CarefulButton({ label, note, cancel, run }: CarefulButtonProps): JSX.Element {
  const action = useRequest();
  return (
    <>
      <ConfirmButton
        look="small careful"
        label={label}
        busy={action.busy}
        ask={{ warning: note, cancel, onConfirm: () => action.run(run) }}
      />
      {action.problem}
    </>
  );
}
