import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import text from '../../words/compiled/app.ts';
import { closeOnBack } from '../platform/history.ts';
import { Announcer } from './announcer.tsx';
import { IconButton } from './button.tsx';
import './dialog.css';

interface DialogProps {
  readonly title: ComponentChildren;
  readonly onClose: () => void;
  readonly wide?: boolean;
  readonly children: ComponentChildren;
}

/**
 * Closes the topmost dialog at once, then acts. Left open until the next render, the dialog would swallow what the
 * action announces and take back the focus that it moves.
 */
export function closeThen(action: () => unknown): void {
  const dialog = [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
  dialog?.close();
  // The browser's own event comes only with the next frame.
  dialog?.dispatchEvent(new Event('close'));
  action();
}

/** A modal that is open while it is rendered. It holds the focus, and hands it back when it goes. */
export function Dialog({ title, onClose, wide, children }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current!;
    dialog.showModal();
    const release = closeOnBack(() => dialog.close());
    return () => {
      release();
      dialog.close();
    };
  }, []);
  return (
    <dialog
      ref={element}
      class={wide ? 'dialog wide' : 'dialog'}
      aria-labelledby={titleId}
      onClose={(event) => {
        // One that has left the page must not close the dialog that took its place.
        if (event.currentTarget.isConnected) onClose();
      }}
      onPointerDown={(event) => {
        pressedBackdrop.current = event.target === element.current;
      }}
      onPointerUp={(event) => {
        // A drag that merely ends outside, as when selecting text, must not close it.
        if (pressedBackdrop.current && event.target === element.current) setTimeout(onClose);
      }}
    >
      {/* The body scrolls and not the dialog, whose round corners a scroll bar would square off in Firefox. */}
      <div class="dialog-title">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={text.close} onClick={onClose} />
      </div>
      <div class="dialog-body stack">{children}</div>
      <Announcer />
    </dialog>
  );
}
