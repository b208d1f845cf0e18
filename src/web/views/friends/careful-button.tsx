import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { useGroupAction } from './pieces.tsx';

interface CarefulButtonProps {
  readonly label: string;
  /** What will happen. */
  readonly note: string;
  readonly cancel?: string;
  readonly run: () => Promise<unknown>;
}

/** A button for what cannot be taken back, so it asks first. */
export function CarefulButton({ label, note, cancel, run }: CarefulButtonProps): JSX.Element {
  const asking = useSignal(false);
  const action = useGroupAction();
  return (
    <>
      <button
        type="button"
        class="button small careful"
        aria-haspopup="dialog"
        aria-busy={action.busy}
        onClick={() => (asking.value = true)}
      >
        {label}
      </button>
      {action.problem}
      {asking.value && (
        <ConfirmDialog
          danger
          title={label}
          confirm={label}
          cancel={cancel}
          onConfirm={() => action.run(run)}
          onClose={() => (asking.value = false)}
        >
          {note}
        </ConfirmDialog>
      )}
    </>
  );
}
