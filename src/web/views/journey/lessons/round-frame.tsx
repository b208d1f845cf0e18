import type { ComponentChildren, JSX } from 'preact';
import { StarRow } from '../mascot.tsx';
import { EasierButton } from '../onward.tsx';
import { goOn } from '../stops.ts';
import { Bubble } from './bubble.tsx';
import type { LessonRun } from './lesson-run.ts';
import { praise } from './praise.ts';
import { DoneButtons } from './round-done.tsx';
import { RoundStatus } from './round-status.tsx';
import './round.css';

export interface RoundProps {
  readonly run: LessonRun;
  /** Plays the whole level once more. */
  readonly onAgain: () => void;
  /** Takes the place of the usual ways on from a finished level. */
  readonly onward?: JSX.Element;
}

interface RoundFrameProps extends RoundProps {
  /** The praise and the way on take the place of the round's own words and buttons. */
  readonly done: boolean;
  readonly lines: readonly string[];
  readonly board: ComponentChildren;
  /** Stands between the board and the buttons, in place of the goal and the counts. */
  readonly status?: ComponentChildren;
  /** Tiles slide slowly while the coach moves them. */
  readonly slow?: boolean;
  readonly children: ComponentChildren;
}

/** Every kind of round has the same layout, so the board stays put from one to the next. */
export function RoundFrame(props: RoundFrameProps): JSX.Element {
  const { run, done, lines, board, slow, children, onAgain, onward } = props;
  const stars = done ? run.stars : undefined;
  const status = (!done && props.status) || <RoundStatus attempt={run.attempt} />;
  function giveUp(): void {
    run.giveUp();
    goOn();
  }
  return (
    <div class={slow ? 'round slow-slides' : 'round'}>
      <Bubble happy={done} lines={done ? praise(run.attempts, stars) : lines} />
      <div class="round-board">{board}</div>
      <div class="round-status">{stars ? <StarRow stars={stars} /> : status}</div>
      <div class="round-buttons">
        {done ? <DoneButtons run={run} onAgain={onAgain} onward={onward} /> : children}
        {!done && !onward && run.struggling && <EasierButton onClick={giveUp} />}
      </div>
    </div>
  );
}
