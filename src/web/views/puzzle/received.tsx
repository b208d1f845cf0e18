import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { resultOf, type SentPuzzle } from '../../../game/sent/puzzle.ts';
import { solvedBoard } from '../../../puzzle/index.ts';
import play from '../../../words/compiled/play.ts';
import text from '../../../words/compiled/send-view.ts';
import { BoardView } from '../../board/board-view.tsx';
import { hrefOf } from '../../platform/router.ts';
import { Verdict } from '../../playback/verdict.tsx';
import { announce } from '../../ui/announcer.tsx';
import { Button } from '../../ui/button.tsx';
import { asTyped } from '../../ui/name.tsx';
import { playSound } from '../../ui/sounds.ts';
import { Invitation } from './invitation.tsx';
import { useOwnGame } from './own-game.ts';
import { PictureNotice, titleOf } from './parts.tsx';
import { Playing } from './playing.tsx';
import { Replays } from './replays.tsx';
import { Results, type Rival, SendBack } from './results.tsx';
import { useSentPicture } from './sent-picture.ts';
import './received.css';

interface ReceivedProps {
  readonly puzzle: SentPuzzle;
  readonly id: string;
  readonly code: string;
  /** `replays`, or `board` for somebody who has had an answer and wants to play too. */
  readonly show: string | undefined;
}

/** Picks the screen. The sender's moves are in none of them until the board is solved, or the link is an answer. */
export function Received({ puzzle, id, code, show }: ReceivedProps): JSX.Element {
  const { start, from, to, greeting } = puzzle;
  const own = useOwnGame(id, start);
  const picture = useSentPicture(puzzle);
  const session = own.kept?.session.value;
  const won = session?.status.value === 'solved';
  const result = useMemo(() => (won ? resultOf(session.game()) : undefined), [won]);
  const isAnswer = to && !result && (show !== 'board' || to.result);
  useLayoutEffect(() => (isAnswer ? undefined : own.kept?.watch()), [isAnswer, own.kept]);

  const rivals = [
    { label: to?.result && to.name ? asTyped(to.name) : text.you, result: to?.result ?? result },
    { label: from.name ? asTyped(from.name) : text.friend, result: from.result },
  ].filter((rival): rival is Rival => rival.result !== undefined);
  const hrefTo = (screen?: string): string => hrefOf('puzzle', { p: code, show: screen });
  const shown = { greeting, sender: from.name, rivals, replaysHref: hrefTo('replays') };

  function begin(): void {
    own.begin();
    playSound('shuffle');
    announce(play.started({ ranked: false }));
  }

  if (show === 'replays' && (result || to) && rivals.some((rival) => rival.result.recording))
    return <Replays rivals={rivals} skin={picture.skin} backHref={hrefTo()} />;

  if (isAnswer) {
    return (
      <div class="stage answer">
        <h1>{titleOf(puzzle)}</h1>
        <div class="stage-board">
          <BoardView board={solvedBoard(start)} skin={picture.skin} won decorative />
        </div>
        <div class="sent-side">
          <Results {...shown}>
            <Button look="primary" href={to.result ? hrefOf('puzzle') : hrefTo('board')}>
              {to.result ? text.another : text.playToo}
            </Button>
          </Results>
          <PictureNotice picture={picture} />
        </div>
      </div>
    );
  }

  if (!own.kept) return <Invitation puzzle={puzzle} picture={picture} onStart={begin} />;
  return (
    <Playing session={own.kept.session} puzzle={puzzle} picture={picture}>
      {result && (
        <>
          <Results {...shown}>
            <SendBack puzzle={puzzle} result={result} />
          </Results>
          <Verdict recording={result.recording!} />
        </>
      )}
    </Playing>
  );
}
