import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { formatDate } from '../../../words/catalogue.ts';
import text from '../../../words/compiled/left-games.ts';
import play from '../../../words/compiled/play.ts';
import { focusBoard } from '../../board/focus.ts';
import type { LeftGame } from '../../current/left-games.ts';
import { forgetGame } from '../../live/kept-games.ts';
import { playGames } from '../../store/kept/games.ts';
import { IconButton } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/confirm.tsx';
import { closeThen, Dialog } from '../../ui/dialog.tsx';
import { TRASH } from '../../ui/more-icons.ts';

interface LeftGamesProps {
  readonly games: readonly LeftGame[];
  readonly describe: (game: LeftGame) => string;
  readonly onChoose: (game: LeftGame) => void;
  readonly onClose: () => void;
}

export default function LeftGamesDialog({ games, describe, onChoose, onClose }: LeftGamesProps): JSX.Element {
  const doomed = useSignal<LeftGame | undefined>(undefined);
  const asked = doomed.value;

  function forget({ id }: LeftGame): void {
    if (games.length === 1) closeThen(focusBoard);
    forgetGame(playGames, id);
  }

  return (
    <>
      <Dialog title={play.leftGames} onClose={onClose}>
        {games.map((game) => (
          <div key={game.id} class="way-back">
            <p id={`left-${game.id}`}>
              {describe(game)}
              <br />
              <small class="muted">{formatDate(game.seenAt, { dateStyle: 'medium', timeStyle: 'short' })}</small>
            </p>
            <IconButton
              icon="play"
              label={play.goBack}
              aria-describedby={`left-${game.id}`}
              onClick={() => closeThen(() => onChoose(game))}
            />
            <IconButton icon={TRASH} label={text.forget} onClick={() => (doomed.value = game)} />
          </div>
        ))}
        <p class="muted small">{text.limit}</p>
      </Dialog>
      {asked && (
        <ConfirmDialog
          title={text.forgetTitle}
          warning={describe(asked)}
          confirm={text.forget}
          onConfirm={() => forget(asked)}
          onClose={() => (doomed.value = undefined)}
        />
      )}
    </>
  );
}
