// The position in hand, and the move that was made from it.
import type { JSX } from 'preact';
import type { Mistake, Review } from '../../../coach/index.ts';
import { isSolved } from '../../../puzzle/index.ts';
import type { Marks } from '../../board/board-view.tsx';
import { placeAt } from '../../board/tile.tsx';
import { openForPractice } from '../../current/recording-actions.tsx';
import { messages } from '../../i18n/messages/index.ts';
import type { Playback } from '../../playback/playback.ts';
import { PlaybackBoard } from '../../playback/playback-board.tsx';
import { Transport } from '../../playback/transport.tsx';
import { Caption } from '../../playback/walkthrough.tsx';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { useShortcuts } from '../../ui/shortcuts.ts';
import type { Trace } from './trace.ts';

const text = messages.analysis.review;
const PREVIOUS_MISTAKE = { path: 'M11 6l-6 6 6 6M18 5v9M18 18.5h.01' };
const NEXT_MISTAKE = { path: 'M13 6l6 6-6 6M6 5v9M6 18.5h.01' };

export interface MomentProps {
  readonly playback: Playback;
  readonly trace: Trace;
  readonly review: Review | undefined;
  readonly working: boolean;
}

const mistakeAt = (review: Review | undefined, at: number): Mistake | undefined =>
  review?.mistakes.find(({ index }) => index === at);

function marksOf({ playback, trace, review }: MomentProps): Marks | undefined {
  const index = playback.index.value;
  const [played, tiles] = [trace.moves[index], trace.choices[index]];
  if (!played || !tiles || playback.playing.value) return undefined;
  const mistake = mistakeAt(review, index);
  if (!mistake) return { arrow: { tile: tiles[played], direction: played } };
  const board = playback.board.value;
  const { better } = mistake;
  return {
    ...(better && { lit: [tiles[better]], arrow: { tile: tiles[better], direction: better } }),
    overlay: (
      <div class="review-cross" style={placeAt(board, board.tiles.indexOf(tiles[played]))}>
        <Icon icon="close" />
      </div>
    ),
  };
}

export function MomentBoard(props: MomentProps): JSX.Element {
  return <PlaybackBoard playback={props.playback} marks={marksOf(props)} />;
}

function wordsOf({ playback, trace, review, working }: MomentProps): Omit<Parameters<typeof Caption>[0], 'quiet'> {
  const index = playback.index.value;
  const [played, tiles] = [trace.moves[index], trace.choices[index]];
  if (!played || !tiles) return { title: trace.solved ? text.solved : text.lastPosition, note: text.place(index) };
  const title = text.moveMade(index + 1, tiles[played], played);
  const mistake = mistakeAt(review, index);
  if (mistake) {
    const { better } = mistake;
    return { title, note: better ? text.away(tiles[better], better) : text.offSolved, tone: 'bad' };
  }
  const [before, after] = [review?.distances[index], review?.distances[index + 1]];
  if (before !== undefined && after !== undefined) return { title, note: text.nearer(after), tone: 'good' };
  if (!trace.judged) return { title, note: '' };
  return { title, note: working ? text.checking : text.notProven };
}

export function Moment(props: MomentProps): JSX.Element {
  const { playback, trace, review } = props;
  const board = playback.board.value;

  const neighbour = (by: 1 | -1): Mistake | undefined =>
    review?.mistakes[by > 0 ? 'find' : 'findLast'](({ index }) => Math.sign(index - playback.index.peek()) === by);
  const skip = (by: 1 | -1) => (): void => playback.seek(neighbour(by)?.index ?? playback.index.peek());
  useShortcuts(
    trace.judged
      ? [
          { key: 'p', label: text.previousMistake, repeats: true, run: skip(-1) },
          { key: 'n', label: text.nextMistake, repeats: true, run: skip(1) },
        ]
      : [],
  );

  return (
    <div class="card walkthrough-controls">
      <div class="review-moment">
        {trace.judged && (
          <IconButton
            icon={PREVIOUS_MISTAKE}
            label={text.previousMistake}
            disabled={!neighbour(-1)}
            onClick={skip(-1)}
          />
        )}
        <Caption {...wordsOf(props)} quiet={playback.playing.value} />
        {trace.judged && (
          <IconButton icon={NEXT_MISTAKE} label={text.nextMistake} disabled={!neighbour(1)} onClick={skip(1)} />
        )}
      </div>
      <Transport playback={playback} />
      <button
        type="button"
        class="button small"
        aria-disabled={isSolved(board)}
        onClick={() => isSolved(board) || openForPractice(board)}
      >
        <Icon icon="undo" />
        {text.tryAgain}
      </button>
    </div>
  );
}
