import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import text from '../../words/compiled/app.ts';
import { savingFailed } from '../platform/persistence.ts';
import { type Route, route } from '../platform/router.ts';
import type { Playing } from '../profile/profile.ts';
import { Alert } from '../ui/alert.tsx';
import { Announcer } from '../ui/announcer.tsx';
import { lazy } from '../ui/lazy.tsx';
import { keysOpen, useShortcuts } from '../ui/shortcuts.ts';
import { Toast, toast } from '../ui/toast.tsx';
import { Header } from './header.tsx';
import { FOLDERS, VIEWS } from './views.ts';
import './app.css';

const KeysDialog = lazy(() => import('../settings/keys-dialog.tsx'));

/** A locked page shows the ways in for a pupil or another player, and at any other address the class's door. */
const isOpenToAll = ({ view, params }: Route): boolean => view === 'class' || (view === 'devices' && 'add' in params);
const DOOR: Route = { view: 'class', params: {} };

/** A fault in one view leaves the navigation, and so the rest of the game, working. */
function CurrentView({ view, params, profile }: Route & Pick<Playing, 'profile'>): JSX.Element {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  const View = VIEWS[view];
  if (!error) return <View params={params} profile={profile} />;
  return <Alert>{text.viewFailed}</Alert>;
}

export function App({ slot, profile }: Playing): JSX.Element {
  const { view, params } = profile || isOpenToAll(route.value) ? route.value : DOOR;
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
      <Header slot={slot} profile={profile} />
      <main ref={main} class="view" data-view={FOLDERS[view] ?? view} tabIndex={-1} aria-label={text.views[view]}>
        <CurrentView key={view} view={view} params={params} profile={profile} />
        {savingFailed.value && <p class="notice error not-saving">{text.savingFailed}</p>}
        <Toast />
        <Announcer id="announcer" />
      </main>
      {keysOpen.value && <KeysDialog onClose={() => (keysOpen.value = false)} />}
    </>
  );
}
