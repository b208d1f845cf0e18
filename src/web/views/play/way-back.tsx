import { untracked, useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { parseBoard } from '../../../puzzle/index.ts';
import text from '../../../words/compiled/play.ts';
import { focusBoard } from '../../board/focus.ts';
import { current } from '../../current/current.ts';
import { type LeftGame, unfinishedGames } from '../../current/left-games.ts';
import { goBack } from '../../current/store.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { lazy } from '../../ui/lazy.tsx';

const LeftGamesDialog = lazy(() => import('./left-games-dialog.tsx'));
const LIST_ICON = { path: 'M5 7h14M5 12h14M5 17h14' };

function describe({ start, moves, facts }: LeftGame): string {
  return text.leftGame({ ...parseBoard(start!), moves, daily: Boolean(facts.ticket?.daily) });
}

function takeUp({ id }: LeftGame): void {
  goBack(id);
  focusBoard();
}

/** Leads back to the game that was left last, and to any before it. */
export function WayBack(): JSX.Element | null {
  const listing = useSignal(false);
  const others = (): LeftGame[] => unfinishedGames().filter(({ id }) => id !== current.value.facts.id);
  // Saving the game on the board changes nothing here, and must not draw this again.
  void useComputed(() =>
    others()
      .map(({ id, moves }) => `${id} ${moves}`)
      .join(),
  ).value;
  const games = untracked(others);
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
