import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { followPlan, helpPlan, isDone, rewind, tileMovedBy } from '../../../coach/index.ts';
import { type Direction, reach } from '../../../puzzle/index.ts';
import { BoardView } from '../../board/board-view.tsx';
import { focusBoard } from '../../board/focus.ts';
import { signalBlocked } from '../../board/move-feedback.ts';
import { useReadingKeys } from '../../board/reading-keys.ts';
import { messages } from '../../i18n/messages/index.ts';
import { useShowMoves } from '../../playback/show-moves.ts';
import { announce } from '../../ui/announcer.tsx';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { directionOfKey } from '../../ui/move-keys.ts';
import { useShortcuts } from '../../ui/shortcuts.ts';
import { playSound } from '../../ui/sounds.ts';
import { Bubble } from './bubble.tsx';
import { GoalPicture, lessonMarks } from './lesson-look.tsx';
import { coachMove, RoundFrame, type RoundProps } from './round-frame.tsx';

const text = messages.learn.plan;

/** The child lists the tiles to slide while the board stands still, and then watches the plan run. */
export function PlanRound({ attempt, onDone }: RoundProps): JSX.Element {
  const { lesson, board, moves } = attempt.value;
  const slots = attempt.value.par!;
  const field = useRef<HTMLDivElement>(null);
  const plan = useSignal<readonly number[]>([]);
  /** What the coach says in place of the task, after a run or a hint. */
  const remark = useSignal<readonly string[] | undefined>(undefined);
  const { playing, play } = useShowMoves();

  function edit(next: readonly number[], said?: readonly string[]): void {
    if (playing.value) return;
    attempt.value = rewind(attempt.value);
    plan.value = next;
    remark.value = said;
    playSound('slide');
    announce(text.listed(next));
  }

  function add(tile: number): void {
    if (plan.value.length < slots) edit([...plan.value, tile]);
    else if (!playing.value) signalBlocked(text.full, field.current);
  }

  /** An arrow key names the tile that would slide that way, after the moves planned so far. */
  function addMove(move: Direction): void {
    const imagined = followPlan(attempt.value, plan.value).board;
    if (reach(imagined, move) > 0) add(tileMovedBy(imagined, move));
    else signalBlocked(messages.board.blocked(move), field.current);
  }

  function run(): void {
    if (playing.value || plan.value.length === 0) return;
    const outcome = followPlan(attempt.value, plan.value);
    const stoppedAt = plan.value[outcome.moves.length];
    attempt.value = rewind(attempt.value);
    remark.value = [text.running];
    play(
      outcome.moves,
      (move) => coachMove(attempt, move),
      () => {
        if (isDone(attempt.value)) return onDone();
        // Back at the start, the board matches the plan that is about to be changed.
        attempt.value = rewind(attempt.value);
        if (stoppedAt) remark.value = text.stopped(stoppedAt);
        else remark.value = plan.value.length < slots ? text.unfinished : text.missed;
      },
    );
  }

  function help(): void {
    if (playing.value) return;
    const mended = helpPlan(attempt.value, plan.value);
    attempt.value = { ...attempt.value, helped: true };
    edit(mended, [text.hinted(mended), mended.length < slots ? text.carryOn : text.ready]);
  }

  const takeBack = (): void => edit(plan.value.slice(0, -1));

  useLayoutEffect(() => {
    focusBoard();
    field.current!.addEventListener('click', ({ target }) => {
      const tile = (target as HTMLElement).closest<HTMLElement>('[data-tile]');
      if (tile) add(Number(tile.dataset.tile));
    });
  }, []);

  useShortcuts([
    {
      key: (event) => directionOfKey(event) !== undefined,
      shown: text.arrowKeys,
      label: text.addMove,
      run: (event) => addMove(directionOfKey(event)!),
    },
    { key: 'enter', label: text.go, run },
    { key: 'u', label: messages.learn.undo, run: takeBack },
    { key: 'h', label: messages.hints.hint, run: help },
    ...useReadingKeys(() => attempt.value.board),
  ]);

  const empty = plan.value.length === 0;
  const task = plan.value.length < slots ? text.task(slots, lesson.goal) : [text.listed(plan.value), text.ready];
  return (
    <RoundFrame
      slow={playing.value}
      bubble={<Bubble lines={remark.value ?? task} />}
      board={
        <BoardView
          board={board}
          fieldRef={field}
          marks={lessonMarks(lesson, { lit: playing.value ? [] : plan.value.slice(-1) })}
        />
      }
      status={
        <>
          <GoalPicture lesson={lesson} />
          <div class="plan-slots" role="img" aria-label={text.listed(plan.value)}>
            {Array.from({ length: slots }, (_, slot) => (
              <span key={slot} class={slot < moves.length ? 'played' : undefined}>
                {plan.value[slot]}
              </span>
            ))}
          </div>
        </>
      }
    >
      <IconButton
        captioned
        icon="undo"
        label={messages.learn.undo}
        disabled={empty || playing.value}
        onClick={takeBack}
      />
      <IconButton captioned icon="hint" label={messages.hints.hint} disabled={playing.value} onClick={help} />
      <button type="button" class="button primary large" aria-disabled={empty || playing.value} onClick={run}>
        {text.go}
        <Icon icon="play" />
      </button>
    </RoundFrame>
  );
}
