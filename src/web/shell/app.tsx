import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import text from '../../words/compiled/app.ts';
import { savingFailed } from '../platform/local.ts';
import { route } from '../platform/router.ts';
import { Alert } from '../ui/alert.tsx';
import { Announcer } from '../ui/announcer.tsx';
import { lazy } from '../ui/lazy.tsx';
import { keysOpen, useShortcuts } from '../ui/shortcuts.ts';
import { Toast, toast } from '../ui/toast.tsx';
import { Header } from './header.tsx';
import { FOLDERS, VIEWS } from './views.ts';
import './app.css';

const KeysDialog = lazy(() => import('../settings/keys-dialog.tsx'));

/** A fault in one view leaves the navigation, and so the rest of the game, working. */
function CurrentView(): JSX.Element {
  const [error] = useErrorBoundary(reportError);
  const { view, params } = route.value;
  const View = VIEWS[view];
  if (!error) return <View params={params} />;
  return <Alert>{text.viewFailed}</Alert>;
}

export function App(): JSX.Element {
  const { view } = route.value;
  const main = useRef<HTMLElement>(null);
  const shownView = useRef(view);

  useShortcuts([{ key: '?', label: text.listKeys, run: () => (keysOpen.value = true) }]);
  useSignalEffect(() => {
    if (savingFailed.value) toast(text.savingFailed);
  });
  useLayoutEffect(() => {
    document.title = view === 'play' ? text.name : text.title({ view: text.views[view] });
    if (shownView.current === view) return;
    shownView.current = view;
    if (!main.current!.contains(document.activeElement)) main.current!.focus({ preventScroll: true });
  }, [view]);

  return (
    <>
      <Header />
      <main ref={main} class="view" data-view={FOLDERS[view] ?? view} tabIndex={-1} aria-label={text.views[view]}>
        <CurrentView key={view} />
        {savingFailed.value && <p class="notice error not-saving">{text.savingFailed}</p>}
        <Toast />
        <Announcer id="announcer" />
      </main>
      {keysOpen.value && <KeysDialog onClose={() => (keysOpen.value = false)} />}
    </>
  );
}
