import type { ComponentChildren, JSX } from 'preact';
import text from '../../words/compiled/playback.ts';
import { Alert } from '../ui/alert.tsx';
import { Button } from '../ui/button.tsx';
import './task-notices.css';

interface WorkingProps {
  readonly label: string;
  /** From 0 to 1, where that is known. */
  readonly done?: number | undefined;
  /** The buttons that end the work. */
  readonly children: ComponentChildren;
}

export function Working({ label, done, children }: WorkingProps): JSX.Element {
  return (
    <div class="working">
      <p class="small">{label}</p>
      <div
        class="working-bar"
        role="progressbar"
        aria-label={text.work.progress}
        aria-valuenow={done === undefined ? undefined : Math.floor(done * 100)}
      >
        <i style={done === undefined ? undefined : `width:${done * 100}%`} />
      </div>
      <div class="row centre">{children}</div>
    </div>
  );
}

export function Failed({ onRetry, children }: { onRetry: () => void; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="working">
      <Alert>{text.work.failed}</Alert>
      <div class="row centre">
        <Button look="small" onClick={onRetry}>
          {text.retry}
        </Button>
        {children}
      </div>
    </div>
  );
}
