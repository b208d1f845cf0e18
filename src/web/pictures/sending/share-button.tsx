import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import text from '../../../words/compiled/pictures.ts';
import { SHARE_ICON } from '../../sharing/icons.ts';
import { Icon } from '../../ui/icon.tsx';
import { lazy } from '../../ui/lazy.tsx';
import type { ShareSubject } from './share-dialog.tsx';

export const ShareDialog = lazy(() => import('./share-dialog.tsx'));

export function ShareButton({ captioned, ...subject }: ShareSubject & { readonly captioned?: boolean }): JSX.Element {
  /** As it stood at the press, so that the link cannot change behind the dialog. */
  const shared = useSignal<ShareSubject | undefined>(undefined);
  return (
    <>
      <button
        type="button"
        class={captioned ? 'button captioned' : 'button'}
        aria-haspopup="dialog"
        onPointerEnter={ShareDialog.preload}
        onClick={() => (shared.value = subject)}
      >
        <Icon icon={SHARE_ICON} />
        {text.share}
      </button>
      {shared.value && <ShareDialog {...shared.value} onClose={() => (shared.value = undefined)} />}
    </>
  );
}
