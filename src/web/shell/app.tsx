import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { Announcer } from '../ui/announcer.tsx';
import { Toast, toast } from '../ui/toast.tsx';
import { keysOpen, useShortcuts } from '../ui/shortcuts.ts';
import { messages } from '../i18n/messages/index.ts';
import { savingFailed } from '../platform/local.ts';
import { lazy } from '../ui/lazy.tsx';
import { Header } from './header.tsx';
import { route } from '../platform/router.ts';
import { VIEWS } from './views.ts';
import './app.css';

const text = messages.app;
const KeysDialog = lazy(() => import('./keys-dialog.tsx'));

/** A fault in one view leaves the navigation, and so the rest of the game, working. */
function CurrentView(): JSX.Element {
  const [error] = useErrorBoundary(reportError);
  const { view, params } = route.value;
  const View = VIEWS[view];
  if (!error) return <View params={params} />;
  return (
    <p class="notice error" role="alert">
      {text.viewFailed}
    </p>
  );
}

export function App(): JSX.Element {
  const { view } = route.value;
  const main = useRef<HTMLElement>(null);
  const shownView = useRef(view);

  useShortcuts([{ key: '?', label: messages.keys.list, run: () => (keysOpen.value = true) }]);
  useSignalEffect(() => {
    if (savingFailed.value) toast(text.savingFailed);
  });
  useLayoutEffect(() => {
    document.title = view === 'play' ? text.name : `${text.views[view]} · ${text.name}`;
    if (shownView.current === view) return;
    shownView.current = view;
    scrollTo(0, 0);
    if (!main.current!.contains(document.activeElement)) main.current!.focus({ preventScroll: true });
  }, [view]);

  return (
    <>
      <Header />
      <main ref={main} class="view" tabIndex={-1} aria-label={text.views[view]}>
        <CurrentView key={view} />
        <Toast />
        <Announcer id="announcer" />
      </main>
      {keysOpen.value && <KeysDialog onClose={() => (keysOpen.value = false)} />}
    </>
  );
}
