import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import {
  type Attempt,
  type Hint,
  isOnTrack,
  type Mode,
  movesLeft,
  phrasebook,
  positionsSeen,
  RING_POSITIONS,
  roundHint,
} from '../../../../coach/index.ts';
import type { Board } from '../../../../puzzle/index.ts';
import app from '../../../../words/compiled/app.ts';
import hints from '../../../../words/compiled/hints.ts';
import text from '../../../../words/compiled/learn.ts';
import { focusBoard } from '../../../board/focus.ts';
import { GOAL, type HintStage, hintLines, hintMarks, MOVE, nextStage } from '../../../hints/hint-marks.tsx';
import { useShowMe } from '../../../hints/show-me.ts';
import { LiveBoard } from '../../../live/live-board.tsx';
import { announce } from '../../../ui/announcer.tsx';
import { IconButton } from '../../../ui/button.tsx';
import { useShortcuts } from '../../../ui/shortcuts.ts';
import { lessonMarks, showsWin } from './lesson-look.tsx';
import { wordsOf } from './lesson-words.ts';
import { RoundFrame, type RoundProps } from './round-frame.tsx';

/** How much the coach says without being asked. */
const FREE_HELP: Partial<Record<Mode, HintStage>> = { guided: MOVE, prompted: GOAL };

/** A pair in each other's homes is where a beginner gives up, so the technique lessons point it out for free. */
function stuckTip({ tiles }: Board, hint: Hint | undefined): string | undefined {
  const goal = hint?.step.goal;
  return goal?.kind === 'clear' && tiles[goal.tile - 1] === goal.partner ? text.stuck(goal) : undefined;
}

function exactLines(attempt: Attempt, hint: Hint | undefined, stage: HintStage): string[] {
  const { task, lookFirst, usedUp, undoIsFree, offTrack } = text.exact;
  const moves = attempt.par!;
  if (movesLeft(attempt, attempt.game) === 0) return [usedUp({ moves }), undoIsFree];
  if (stage === 0) return [task({ moves }), lookFirst];
  return hint ? [phrasebook.move(hint)] : offTrack;
}

function coachLines(attempt: Attempt, hint: Hint | undefined, stage: HintStage): string[] {
  const { lesson, round, game } = attempt;
  if (round.mode === 'exact') return exactLines(attempt, hint, stage);
  if (round.mode === 'swap') {
    return [text.swap.task, text.swap.found({ found: positionsSeen(game).length, all: RING_POSITIONS })];
  }
  if (hint && stage === GOAL) return [...hintLines(hint, stage), text.findTheWay];
  if (hint && stage > GOAL) return hintLines(hint, stage);
  const { intro, reminder = intro.at(-1)! } = wordsOf(lesson);
  const [first = 0, second = 0, third = 0, fourth = 0] = lesson.goal ?? [];
  const task = text.task({ count: lesson.goal?.length ?? 0, first, second, third, fourth });
  return [task, (lesson.goal && stuckTip(game.board, hint)) ?? reminder];
}

const isMet = ({ step }: Hint, board: Board): boolean =>
  step.tiles.every((tile, index) => board.tiles[step.cells[index]!] === tile);

/** A round in which the child moves the tiles, with as much help as its mode gives and they ask for. */
export function PlayRound(props: RoundProps): JSX.Element {
  const { run } = props;
  const { attempt } = run;
  const { lesson, round, game } = attempt;
  const session = run.session.value;
  const exact = round.mode === 'exact';
  const show = useShowMe(session);
  const asked = useSignal<HintStage>(0);
  const refusal = useSignal<string | undefined>(undefined);
  const stage = Math.max(asked.value, FREE_HELP[round.mode] ?? 0) as HintStage;
  const hint = exact && !isOnTrack(attempt) ? undefined : roundHint(attempt, game.board);
  const showsStep = stage === MOVE && !exact;
  const canHelp = game.status === 'playing' && round.mode !== 'swap' && !show.playing && movesLeft(attempt, game) > 0;

  useLayoutEffect(() => {
    if (game.status === 'playing') focusBoard();
    return session.listen((report) => {
      refusal.value = report.type === 'blocked' ? report.reason : undefined;
      if (report.type !== 'moved' || asked.value === 0) return;
      // Help that was asked for lasts until its step is done.
      if (exact || isMet(roundHint(attempt, report.before)!, session.game().board)) asked.value = 0;
    });
  }, []);

  function help(): void {
    if (!canHelp) return;
    session.act({ type: 'hint' });
    if (showsStep) show.play(hint!.step.moves);
    else asked.value = exact ? MOVE : nextStage(stage);
  }

  const undo = (): void => void session.act({ type: 'undo' });
  useShortcuts([
    { key: 'h', label: hints.hint, run: () => (showsStep ? announce(lines.join(' ')) : help()) },
    { key: 'u', label: app.undo, repeats: true, run: undo },
  ]);

  // While the coach plays, only the goal is said: the rest would change faster than anyone can read or hear it.
  const lines = coachLines(attempt, hint, stage).slice(0, show.playing ? 1 : undefined);
  const marks = hint && (exact ? { arrow: stage > 0 ? hint.move : undefined } : hintMarks(game.board, hint, stage));
  return (
    <RoundFrame
      {...props}
      done={game.status === 'solved'}
      slow={show.playing}
      lines={refusal.value ? [lines[0]!, refusal.value] : lines}
      board={<LiveBoard pictured session={run.session} marks={lessonMarks(lesson, marks)} won={showsWin(attempt)} />}
    >
      <IconButton captioned icon="undo" label={app.undo} disabled={!game.undoable} onClick={undo} />
      <IconButton captioned icon="reset" label={text.restart} disabled={!game.undoable} onClick={run.restartRound} />
      {round.mode !== 'swap' && (
        <IconButton
          captioned
          icon={showsStep ? 'play' : 'hint'}
          label={showsStep ? hints.showMe : stage === 0 || exact ? hints.hint : hints.more}
          disabled={!canHelp}
          onClick={help}
        />
      )}
    </RoundFrame>
  );
}
