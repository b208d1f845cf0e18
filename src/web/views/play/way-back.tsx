import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { parseBoard } from '../../../puzzle/index.ts';
import text from '../../../words/compiled/play.ts';
import { focusBoard } from '../../board/focus.ts';
import { current } from '../../current/current.ts';
import { unfinishedGames } from '../../current/left-games.ts';
import { type Header, revision } from '../../current/saved-games.ts';
import { goBack } from '../../current/store.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { lazy } from '../../ui/lazy.tsx';

const LeftGamesDialog = lazy(() => import('./left-games-dialog.tsx'));
const LIST_ICON = { path: 'M5 7h14M5 12h14M5 17h14' };

function describe({ start, moves, ticket }: Header): string {
  return text.leftGame({ ...parseBoard(start), moves, daily: Boolean(ticket?.daily) });
}

function takeUp({ id }: Header): void {
  goBack(id);
  focusBoard();
}

/** Leads back to the game that was left last, and to any before it. */
export function WayBack(): JSX.Element | null {
  const listing = useSignal(false);
  const games = useComputed(() => {
    void revision.value;
    const { id } = current.value.facts;
    return unfinishedGames().filter((game) => game.id !== id);
  }).value;
  const [last] = games;
  if (!last) return null;
  return (
    <div class="way-back">
      <p id="left-game" class="muted small">
        {describe(last)}
      </p>
      <Button look="small" aria-describedby="left-game" onClick={() => takeUp(last)}>
        {text.goBack}
      </Button>
      <IconButton opensDialog icon={LIST_ICON} label={text.leftGames} onClick={() => (listing.value = true)} />
      {listing.value && (
        <LeftGamesDialog games={games} describe={describe} onChoose={takeUp} onClose={() => (listing.value = false)} />
      )}
    </div>
  );
}
