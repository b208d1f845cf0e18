import type { ComponentChildren, JSX } from 'preact';
import text from '../../../words/compiled/album.ts';
import { VoiceButton } from '../../hints/read-aloud.tsx';
import { hrefOf } from '../../platform/router.ts';
import { IconButton } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import './stage.css';

interface StageProps {
  /** In place of the way back to the map. */
  readonly back?: JSX.Element | undefined;
  /** The title, and what stands beside it. */
  readonly bar: ComponentChildren;
  readonly board: ComponentChildren;
  readonly lines: readonly string[];
  /** Says to a screen reader what the marks on the board show. */
  readonly unseen?: string | undefined;
  readonly won: boolean;
  /** The buttons. */
  readonly children: ComponentChildren;
}

/** The page of a picture or a riddle. */
export function Stage({ back, bar, board, lines, unseen, won, children }: StageProps): JSX.Element {
  return (
    <div class="stage puzzle whole-screen">
      <div class="puzzle-bar">
        {back ?? <IconButton href={hrefOf('album')} icon="back" label={text.back} />}
        {bar}
      </div>
      <div class="stage-board">{board}</div>
      <div class="puzzle-side">
        <div class={`card saying${won ? ' praise' : ''}`}>
          {won && <Icon icon="star" />}
          <div role="status">
            {lines.map((line) => (
              <p key={line}>{line}</p>
            ))}
            {unseen && <p class="visually-hidden">{unseen}</p>}
          </div>
          <VoiceButton forChild />
        </div>
        <div class="puzzle-buttons">{children}</div>
      </div>
    </div>
  );
}
