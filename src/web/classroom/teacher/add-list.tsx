import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import text from '../../../words/compiled/term.ts';
import { Button } from '../../ui/button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { PLUS } from '../../ui/more-icons.ts';
import { useGeneratedOnly } from '../host-tools.tsx';
import type { Desk } from './use-desk.ts';

const ListDialog = lazy(() => import('./list-dialog.tsx'));

/** A server that allows only made-up names takes no class list. */
export function AddListButton({ desk }: { desk: Desk }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  if (useGeneratedOnly()) return null;
  return (
    <>
      <Button look="primary" icon={PLUS} opensDialog onClick={() => setOpen(true)}>
        {text.list.title}
      </Button>
      {open && <ListDialog desk={desk} onClose={() => setOpen(false)} />}
    </>
  );
}
