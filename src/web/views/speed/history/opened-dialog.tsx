import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Dialog } from '../../../ui/dialog.tsx';

interface OpenedDialogProps<Opened> {
  readonly opened: Signal<Opened | undefined>;
  readonly children: (opened: Opened) => JSX.Element;
}

/** Shows what a signal holds. Closing it, or leaving the view, empties the signal. */
export function OpenedDialog<Opened extends { title: string }>({
  opened,
  children,
}: OpenedDialogProps<Opened>): JSX.Element | null {
  const close = (): void => (opened.value = undefined);
  useLayoutEffect(() => close, []);
  if (!opened.value) return null;
  return (
    <Dialog title={opened.value.title} onClose={close}>
      {children(opened.value)}
    </Dialog>
  );
}
