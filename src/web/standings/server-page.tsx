import type { ComponentChildren, JSX } from 'preact';
import app from '../../words/compiled/app.ts';
import text from '../../words/compiled/standings.ts';
import { hasServer } from '../net/server.ts';
import { hrefOf } from '../platform/router.ts';
import { Button } from '../ui/button.tsx';
import { PERSON } from '../ui/more-icons.ts';
import { useOwnName } from './remote.ts';
import './standings.css';

export function NameLink(): JSX.Element {
  const name = useOwnName();
  return (
    <>
      <Button look="small" icon={PERSON} href={hrefOf('profile')}>
        <bdi translate={!name}>{name ?? text.name.take}</bdi>
      </Button>
      {name === null && <p class="muted small">{text.name.unlisted}</p>}
    </>
  );
}

interface ServerPageProps {
  readonly title: string;
  /** Stands beside the title. */
  readonly aside?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A view that needs the server. On a static host only an address leads here, and the page says so calmly. */
export function ServerPage({ title, aside, children }: ServerPageProps): JSX.Element {
  return (
    <div class="standings stack">
      <div class="standings-title">
        <h1>{title}</h1>
        {hasServer && aside}
      </div>
      {hasServer ? (
        children
      ) : (
        <div class="card stack standings-empty">
          <p>{text.noServer}</p>
          <Button look="primary" href={hrefOf('play')}>
            {app.backToGame}
          </Button>
        </div>
      )}
    </div>
  );
}
