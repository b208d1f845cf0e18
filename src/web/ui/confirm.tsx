import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import text from '../../words/compiled/app.ts';
import { Button, type ButtonProps } from './button.tsx';
import { closeThen, Dialog } from './dialog.tsx';
import type { Action } from './use-action.tsx';

interface Question {
  readonly title: string;
  /** What will happen. */
  readonly warning: ComponentChildren;
  readonly confirm: string;
  readonly cancel?: string | undefined;
  readonly onConfirm: () => unknown;
}

interface ConfirmProps extends Question {
  /** Nothing is lost by saying yes. */
  readonly harmless?: boolean;
  /** Runs `onConfirm` with the dialog still open, so that a failure is told there and can be tried again. */
  readonly action?: Action;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

export function ConfirmDialog(props: ConfirmProps): JSX.Element {
  const { harmless, action, onConfirm, onClose } = props;
  return (
    <Dialog title={props.title} onClose={onClose}>
      <p>{props.warning}</p>
      {props.children}
      {action?.problem}
      <div class="row end">
        <Button autofocus={!harmless} disabled={action?.busy} onClick={onClose}>
          {props.cancel ?? text.cancel}
        </Button>
        <Button
          look={harmless ? 'primary' : 'danger'}
          autofocus={harmless}
          busy={action?.busy}
          onClick={() => (action ? action.run(async () => onConfirm()) : closeThen(onConfirm))}
        >
          {props.confirm}
        </Button>
      </div>
    </Dialog>
  );
}

interface ConfirmButtonProps extends Omit<ButtonProps, 'children' | 'onClick'> {
  readonly label: string;
  /** The label serves as its title and its answer, unless it has its own. */
  readonly ask: Partial<Question> & Pick<Question, 'warning' | 'onConfirm'>;
}

/** A button for what cannot be taken back, so it asks first. */
export function ConfirmButton({ label, ask, ...button }: ConfirmButtonProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button opensDialog {...button} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && <ConfirmDialog title={label} confirm={label} {...ask} onClose={() => setAsking(false)} />}
    </>
  );
}
