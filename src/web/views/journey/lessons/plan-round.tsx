import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Attempt, countedMoves, followPlan, helpPlan } from '../../../../coach/index.ts';
import { formatList, language } from '../../../../words/catalogue.ts';
import app from '../../../../words/compiled/app.ts';
import hints from '../../../../words/compiled/hints.ts';
import learn from '../../../../words/compiled/learn.ts';
import { isRightToLeft } from '../../../../words/languages.ts';
import { MOVE_MS, slowRecording } from '../../../hints/show-me.ts';
import { createPlayback, type Playback } from '../../../playback/playback.ts';
import { PlaybackBoard } from '../../../playback/playback-board.tsx';
import { announce } from '../../../ui/announcer.tsx';
import { Button, IconButton } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { useShortcuts } from '../../../ui/shortcuts.ts';
import { playSound } from '../../../ui/sounds.ts';
import { useTimeout } from '../../../ui/timers.ts';
import { GoalPicture, lessonMarks, showsWin } from './lesson-look.tsx';
import { PlanBoard } from './plan-board.tsx';
import { RoundFrame, type RoundProps } from './round-frame.tsx';

type Plan = readonly number[];

const RIGHT_TO_LEFT_MARK = '\u200f';

const valuesOf = (plan: Plan): { count: number; tiles: string } => ({
  count: plan.length,
  // Digits alone would run left to right, and so read backwards.
  tiles: (isRightToLeft(language()) ? RIGHT_TO_LEFT_MARK : '') + formatList(plan.map(String)),
});

function taskLines({ lesson, par }: Attempt, plan: Plan): string[] {
  const { task, taskFor, how, listed, ready } = learn.plan;
  const [moves, tile] = [par!, lesson.goal?.[0]];
  if (plan.length === moves) return [listed(valuesOf(plan)), ready];
  return [tile ? taskFor({ moves, tile }) : task({ moves }), how({ moves })];
}

function whyShort({ par }: Attempt, plan: Plan, played: number): string[] {
  const { stopped, change, unfinished, missed } = learn.plan;
  const tile = plan[played];
  if (tile) return [stopped({ tile }), change];
  return plan.length < par! ? unfinished : missed;
}

/** The child lists the tiles to slide while the board stands still, and then watches the plan run. */
export function PlanRound(props: RoundProps): JSX.Element {
  const text = learn.plan;
  const { run } = props;
  const { attempt } = run;
  const plan = useSignal<Plan>([]);
  /** What the coach says in place of the task, after a run or a hint. */
  const remark = useSignal<readonly string[] | undefined>(undefined);
  const shown = useSignal<Playback | undefined>(undefined);
  const playback = shown.value;
  const playing = playback?.playing.value ?? false;
  const solved = attempt.game.status === 'solved';
  const busy = solved || playback !== undefined;

  useLayoutEffect(() => playback?.pause, [playback]);
  // After a look at where it ended, the board goes back to the start, to match the plan that is about to be changed.
  function goBackToStart(): void {
    remark.value = whyShort(attempt, plan.value, playback!.recording.moves.length);
    shown.value = undefined;
  }
  useTimeout(goBackToStart, Boolean(playback) && !playing && !solved && MOVE_MS, playback);

  function edit(next: Plan, said?: readonly string[]): void {
    if (busy) return;
    plan.value = next;
    remark.value = said;
    playSound('slide');
    announce(text.listed(valuesOf(next)));
  }

  function go(): void {
    if (busy || plan.value.length === 0) return;
    const moves = countedMoves(followPlan(attempt, plan.value).game);
    remark.value = [text.running];
    shown.value = createPlayback(slowRecording(attempt.start, moves));
    shown.value.play();
    // A plan that works counts at once, so leaving while it runs loses nothing.
    run.enter(moves);
  }

  function help(): void {
    if (busy) return;
    const mended = helpPlan(attempt, plan.value);
    run.session.value.act({ type: 'hint' });
    edit(mended, [text.hinted(valuesOf(mended)), mended.length < attempt.par! ? text.carryOn : text.ready]);
  }

  const takeBack = (): void => edit(plan.value.slice(0, -1));
  useShortcuts([
    { key: 'enter', label: text.go, run: go },
    { key: 'u', label: app.undo, run: takeBack },
    { key: 'h', label: hints.hint, run: help },
  ]);

  const done = solved && !playing;
  const idle = busy || plan.value.length === 0;
  return (
    <RoundFrame
      {...props}
      done={done}
      slow={busy}
      lines={remark.value ?? taskLines(attempt, plan.value)}
      board={
        playback ? (
          <PlaybackBoard pictured playback={playback} marks={lessonMarks(run.lesson)} won={done && showsWin(attempt)} />
        ) : (
          <PlanBoard attempt={attempt} plan={plan.value} onAdd={(tile) => edit([...plan.value, tile])} />
        )
      }
      status={
        <>
          <GoalPicture lesson={run.lesson} />
          <div class="plan-slots" role="img" aria-label={text.listed(valuesOf(plan.value))}>
            {Array.from({ length: attempt.par! }, (_, slot) => (
              <span key={slot} class={playback && slot < playback.index.value ? 'played' : undefined}>
                {plan.value[slot]}
              </span>
            ))}
          </div>
        </>
      }
    >
      <IconButton captioned icon="undo" label={app.undo} disabled={idle} onClick={takeBack} />
      <IconButton captioned icon="hint" label={hints.hint} disabled={busy} onClick={help} />
      <Button look="primary large" disabled={idle} onClick={go}>
        {text.go}
        <Icon icon="play" />
      </Button>
    </RoundFrame>
  );
}
