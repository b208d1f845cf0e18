import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import text from '../../words/compiled/app.ts';
import { isUntouched } from '../current/current.ts';
import { hrefOf, route } from '../platform/router.ts';
import { browserStorage } from '../platform/storage.ts';
import { playersOpen } from '../profile/players-open.ts';
import type { Playing } from '../profile/profile.ts';
import { playersIn } from '../profile/roster.ts';
import { changeSettings, settings } from '../store/kept/settings.ts';
import { faceUrl } from '../store/kept/who.ts';
import { IconButton } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { lazy } from '../ui/lazy.tsx';
import { TABS } from './views.ts';

const SettingsDialog = lazy(() => import('../settings/settings-dialog.tsx'));
const PlayersDialog = lazy(() => import('./players/players-dialog.tsx'));

export function Header({ slot, profile }: Playing): JSX.Element {
  const player = profile?.who.value ?? playersIn(browserStorage).find((each) => each.slot === slot)!;
  const settingsOpen = useSignal(false);
  const { sound } = settings.value;
  const wasTouched = useRef(false);
  wasTouched.current ||= !isUntouched.value || !sound;
  const isSilentSoFar = profile && route.value.view === 'play' && !wasTouched.current;
  return (
    <header class="header">
      <div class="brand">
        <img src="./icon.svg" alt="" width="36" height="36" />
        <span>{text.name}</span>
      </div>
      {profile && (
        <nav class="tabs" aria-label={text.navigation}>
          {TABS.map(({ view, icon, holds }) => (
            <a
              key={view}
              href={hrefOf(view)}
              aria-current={route.value.view === view ? 'page' : holds?.includes(route.value.view) || undefined}
            >
              <Icon icon={icon} />
              <span>{text.views[view]}</span>
            </a>
          ))}
        </nav>
      )}
      <div class="header-tools">
        {!(sound && isSilentSoFar) && (
          <IconButton
            icon={sound ? 'sound' : 'muted'}
            label={sound ? text.mute : text.unmute}
            onClick={() => changeSettings({ sound: !sound })}
          />
        )}
        {profile && (
          <IconButton opensDialog icon="settings" label={text.settings} onClick={() => (settingsOpen.value = true)} />
        )}
        <button
          type="button"
          class="icon-button"
          title={text.who}
          aria-haspopup="dialog"
          onClick={() => (playersOpen.value = true)}
        >
          <img src={faceUrl(player)} alt={`${text.who} ${player.name}`} width="40" height="40" />
        </button>
      </div>
      {settingsOpen.value && <SettingsDialog onClose={() => (settingsOpen.value = false)} />}
      {playersOpen.value && <PlayersDialog slot={slot} profile={profile} />}
    </header>
  );
}
