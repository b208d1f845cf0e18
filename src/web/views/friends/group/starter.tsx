import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { mayRunRaces } from '../../../../api/friends/index.ts';
import text from '../../../../words/compiled/race.ts';
import { useRequest } from '../../../classroom/refusals.ts';
import { races } from '../../../net/groups.ts';
import type { LiveGroup } from '../../../net/live-group.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { FLAG, PENCIL } from '../../../ui/more-icons.ts';
import { boardLabel } from '../race/news.ts';
import { SetupDialog, type Terms } from './setup-dialog.tsx';

/** Short enough for a first race to end within a minute, whoever plays. */
const FIRST_TERMS: Terms = { size: '3x3', mix: 'medium', by: 'time', picture: null };

/** A change that has not been raced yet. It outlasts the way to the big screen and back. */
const changed = signal<{ since: string; terms: Terms } | undefined>(undefined);

function StartButtons({ live }: { live: LiveGroup }): JSX.Element {
  const { id, race, host, you, members } = live.snapshot.value!.group;
  const since = race?.id ?? id;
  const { picture: last } = race ?? FIRST_TERMS;
  const usual = race ? { ...race, picture: last && { ...last, thumbnailUrl: `.${last.thumbnailUrl}` } } : FIRST_TERMS;
  const terms = changed.value?.since === since ? changed.value.terms : usual;
  const { size, mix, by, picture } = terms;
  const choosing = useSignal(false);
  const action = useRequest();
  const button = useRef<HTMLButtonElement>(null);

  useLayoutEffect(() => {
    // Enter alone then starts a rematch. Focus that the player has put somewhere stays there.
    if (race && document.activeElement?.matches('body, h1')) button.current!.focus({ preventScroll: true });
  }, []);

  return (
    <>
      {host !== you && <p class="muted small">{text.hostAway}</p>}
      {action.problem}
      <Button look="terms-button" opensDialog onClick={() => (choosing.value = true)}>
        {picture ? <img src={picture.thumbnailUrl} alt="" /> : <Icon icon="tiles" />}
        <span>
          <span class="visually-hidden">{text.change} </span>
          <b>{boardLabel(terms)}</b> <small>{text.by[by]}</small>
        </span>
        <Icon icon={PENCIL} />
      </Button>
      <Button
        ref={button}
        look="primary large"
        icon={FLAG}
        busy={action.busy}
        onClick={() => action.run(() => races.start(id, { size, mix, by, picture: picture?.id }))}
      >
        {race && members.length > 1 ? text.rematch : text.start}
      </Button>
      {choosing.value && (
        <SetupDialog
          terms={terms}
          onChange={(change) => (changed.value = { since, terms: { ...terms, ...change } })}
          onClose={() => (choosing.value = false)}
        />
      )}
    </>
  );
}

/** The way to the next race, or who has it. */
export function Starter({ live }: { live: LiveGroup }): JSX.Element {
  const { group, online, idle } = live.snapshot.value!;
  const host = group.members.find(({ id }) => id === group.host);
  return (
    <div class="starter">
      {mayRunRaces(group, online, idle) ? (
        <StartButtons live={live} />
      ) : (
        host && <p class="notice">{text.hostStarts(host)}</p>
      )}
    </div>
  );
}
