// The position in hand, and the move that was made from it.

import type { JSX } from 'preact';
import type { Mistake, Review } from '../../../coach/index.ts';
import { isSolved } from '../../../puzzle/index.ts';
import app from '../../../words/compiled/app.ts';
import common from '../../../words/compiled/playback.ts';
import text from '../../../words/compiled/review-view.ts';
import type { Marks } from '../../board/board-view.tsx';
import { placeAt } from '../../board/tile.tsx';
import { openForPractice } from '../../current/recording-actions.tsx';
import { guideWords } from '../../playback/guide.ts';
import type { Playback } from '../../playback/playback.ts';
import { Transport } from '../../playback/transport.tsx';
import { Caption, type CaptionWords } from '../../playback/walkthrough.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useShortcuts } from '../../ui/shortcuts.ts';
import { namedMove, type Trace } from './trace.ts';

const PREVIOUS_MISTAKE = { path: 'M11 6l-6 6 6 6M18 5v9M18 18.5h.01' };
const NEXT_MISTAKE = { path: 'M13 6l6 6-6 6M6 5v9M6 18.5h.01' };

export interface MomentProps {
  readonly playback: Playback;
  readonly trace: Trace;
  readonly review: Review | undefined;
}

const mistakeAt = (review: Review | undefined, at: number): Mistake | undefined =>
  review?.mistakes.find(({ index }) => index === at);

export function momentMarks({ playback, trace, review }: MomentProps): Marks | undefined {
  if (playback.playing.value) return undefined;
  const index = playback.index.value;
  const [played, tiles] = [trace.moves[index], trace.choices[index]];
  if (!played || !tiles) return undefined;
  const mistake = mistakeAt(review, index);
  if (!mistake) return { arrow: { tile: tiles[played], direction: played } };
  const board = playback.board.value;
  const { better } = mistake;
  return {
    ...(better && { lit: [tiles[better]], arrow: { tile: tiles[better], direction: better } }),
    overlay: (
      <div class="cell-mark review-cross" style={placeAt(board, board.tiles.indexOf(tiles[played]))}>
        <Icon icon="close" />
      </div>
    ),
  };
}

function wordsOf({ playback, trace, review }: MomentProps, working: boolean): CaptionWords {
  const index = playback.index.value;
  const played = trace.moves[index];
  if (!played) return { title: trace.solved ? common.solved : text.lastPosition, note: text.place({ index }) };
  const title = text.moveMade(namedMove(trace, index, played));
  if (!review || review.unproven.includes(index)) return { title, note: working ? text.checking : text.notProven };
  const corner = review.corner?.judged.includes(index) ? review.corner : undefined;
  const mistake = mistakeAt(review, index);
  if (!mistake) {
    const toGo = (corner ?? review).distances[index + 1]!;
    return {
      title,
      note: corner ? text.nearerInCorner({ ...corner.size, toGo }) : text.nearer({ toGo }),
      tone: 'good',
    };
  }
  if (!mistake.better) return { title, note: text.offSolved, tone: 'bad' };
  const away = corner ? text.awayInCorner(corner.size) : text.away;
  return { title, note: `${away} ${text.instead(namedMove(trace, index, mistake.better))}`, tone: 'bad' };
}

export function Moment(props: MomentProps & { working: boolean; onBetter: (mistake: Mistake) => void }): JSX.Element {
  const { playback, review } = props;
  const board = playback.board.value;
  const mistake = mistakeAt(review, playback.index.value);

  const neighbour = (by: 1 | -1): Mistake | undefined =>
    review?.mistakes[by > 0 ? 'find' : 'findLast'](({ index }) => Math.sign(index - playback.index.peek()) === by);
  const skip = (by: 1 | -1) => (): void => playback.seek(neighbour(by)?.index ?? playback.index.peek());
  useShortcuts([
    { key: 'p', label: text.previousMistake, repeats: true, run: skip(-1) },
    { key: 'n', label: text.nextMistake, repeats: true, run: skip(1) },
  ]);

  return (
    <>
      <div class={props.trace.large ? 'review-moment large' : 'review-moment'}>
        <IconButton icon={PREVIOUS_MISTAKE} label={text.previousMistake} disabled={!neighbour(-1)} onClick={skip(-1)} />
        <Caption {...wordsOf(props, props.working)} quiet={playback.playing.value} />
        <IconButton icon={NEXT_MISTAKE} label={text.nextMistake} disabled={!neighbour(1)} onClick={skip(1)} />
      </div>
      <Transport playback={playback} />
      <div class="review-ways">
        <Button look="small" disabled={isSolved(board)} onClick={() => openForPractice(board)}>
          {text.tryAgain}
        </Button>
        <Button look="small" disabled={!mistake?.better} onClick={() => props.onBetter(mistake!)}>
          {text.playBetter}
        </Button>
      </div>
    </>
  );
}

/** Takes the place of the moment while a better move is played out to the goal. */
export function BetterWay(props: { playback: Playback; trace: Trace; onBack: () => void }): JSX.Element {
  const { playback, trace, onBack } = props;
  const [index, total] = [playback.index.value, playback.recording.moves.length];
  useShortcuts([{ key: 'escape', shown: app.escape, label: text.backToGame, run: onBack }]);
  return (
    <>
      <Caption
        title={guideWords(playback, trace.numbered)}
        note={index < total ? text.betterWay({ move: index + 1, total }) : text.betterTakes({ count: total })}
        tone="good"
        quiet={playback.playing.value}
      />
      <Transport playback={playback} />
      <Button look="small" icon="back" onClick={onBack}>
        {text.backToGame}
      </Button>
    </>
  );
}
