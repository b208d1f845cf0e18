import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import text from '../../../words/compiled/pictures.ts';
import { Button } from '../../ui/button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { SHARE_ICON } from '../../ui/more-icons.ts';
import type { ShareSubject } from './share-dialog.tsx';

const ShareDialog = lazy(() => import('./share-dialog.tsx'));

export function ShareButton({ captioned, ...subject }: ShareSubject & { readonly captioned?: boolean }): JSX.Element {
  /** As it stood at the press, so that the link cannot change behind the dialog. */
  const shared = useSignal<ShareSubject | undefined>(undefined);
  return (
    <>
      <Button
        look={captioned ? 'captioned' : undefined}
        icon={SHARE_ICON}
        opensDialog
        onPointerEnter={ShareDialog.preload}
        onClick={() => (shared.value = subject)}
      >
        {text.share}
      </Button>
      {shared.value && <ShareDialog {...shared.value} onClose={() => (shared.value = undefined)} />}
    </>
  );
}
