import type { JSX } from 'preact';
import { messages } from '../i18n/messages/index.ts';
import { useOwnName } from '../net/own-name.ts';
import { hrefOf } from '../platform/router.ts';
import { Icon } from '../ui/icon.tsx';

const text = messages.online.scores;

/** A view's title, with the way to the player's name beside it. */
export function PageTitle({ title }: { title: string }): JSX.Element {
  const name = useOwnName();
  return (
    <div class="online-title">
      <h1>{title}</h1>
      <a class="button small" href={hrefOf('profile')}>
        <Icon icon="person" />
        <bdi>{name ?? text.takeName}</bdi>
      </a>
      {name === null && <p class="muted small">{text.unlisted}</p>}
    </div>
  );
}
