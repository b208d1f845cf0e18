import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { evenTimes } from '../../../game/link.ts';
import { type Board, formatBoard } from '../../../puzzle/index.ts';
import { RecordingActions } from '../../current/recording-actions.tsx';
import { type Task, useTask } from '../../engine/use-task.ts';
import { messages } from '../../i18n/messages/index.ts';
import { hrefOf, navigate, type Params } from '../../platform/router.ts';
import { usePlayback } from '../../playback/playback.ts';
import { Failed, Working } from '../../playback/task-notices.tsx';
import { useFocusCatcher, Walkthrough } from '../../playback/walkthrough.tsx';
import { announce } from '../../ui/announcer.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Icon } from '../../ui/icon.tsx';
import { showEditor } from './editing.ts';
import { Guide, GuidedBoard, Notation, StepList } from './guide.tsx';
import { findShortest, findSteps, type Search, type Way } from './search.ts';

const { solve: text, work } = messages.analysis;
const WAYS: readonly Way[] = ['shortest', 'steps'];

function summaryOf({ moves = [], steps, optimal }: Search): string {
  if (moves.length === 0) return text.alreadySolved;
  if (steps) return text.explained(moves.length, steps.length);
  return (optimal ? text.shortest : text.short)(moves.length);
}

function Waiting({ board, way, task }: { board: Board; way: Way; task: Task<Search> }): JSX.Element {
  const { moves, atLeast = 0, done } = task.state.value;
  if (task.status.value === 'failed') return <Failed onRetry={task.start} />;
  const searching = moves ? text.bestSoFar(moves.length, atLeast) : text.searching;
  return (
    <Working label={way === 'steps' ? text.explaining : done === undefined ? searching : work.tables} done={done}>
      {moves && (
        <button type="button" class="button small primary" onClick={task.stop}>
          {text.useBest}
        </button>
      )}
      <button type="button" class="button small" onClick={() => showEditor(board)}>
        {messages.app.cancel}
      </button>
    </Working>
  );
}

export function Answer({ board, way }: { board: Board; way: Way }): JSX.Element {
  const task = useTask<Search>({}, (way === 'steps' ? findSteps : findShortest)(board), way);
  const search = task.state.value;
  const moves = ['done', 'stopped'].includes(task.status.value) ? search.moves : undefined;
  const recording = useMemo(
    () => ({ start: board, moves: moves ?? [], times: evenTimes(moves?.length ?? 0) }),
    [board, moves],
  );
  const playback = usePlayback(recording);
  const params = (chosen: Way): Params => ({ board: formatBoard(board), way: chosen === 'steps' ? chosen : undefined });
  const summary = moves && summaryOf(search);
  const controls = useFocusCatcher(task.status.value);
  useEffect(() => {
    if (summary) announce(summary);
  }, [summary]);

  const heading = (
    <>
      <h1>{text.title}</h1>
      <button type="button" class="button small" onClick={() => showEditor(board)}>
        <Icon icon="back" />
        {text.change}
      </button>
    </>
  );
  return (
    <Walkthrough name="solve-answer" heading={heading} board={<GuidedBoard playback={playback} steps={search.steps} />}>
      <div ref={controls} class="card walkthrough-controls solve-controls" tabIndex={-1}>
        {moves ? <Guide playback={playback} steps={search.steps} /> : <Waiting board={board} way={way} task={task} />}
      </div>
      <Choice
        label={text.way}
        hideLabel
        options={WAYS}
        name={(option) => text.ways[option]}
        value={way}
        onChange={(chosen) => navigate('solve', params(chosen), { replace: true })}
      />
      {moves && (
        <>
          <div class="row centre">
            <p class="solve-summary">{summary}</p>
            {way === 'shortest' && !search.optimal && (
              <button type="button" class="button small" onClick={task.start}>
                {work.longer}
              </button>
            )}
          </div>
          {moves.length > 0 &&
            (search.steps ? <StepList playback={playback} steps={search.steps} /> : <Notation moves={moves} />)}
          <RecordingActions recording={recording} href={hrefOf('solve', params(way))} />
        </>
      )}
    </Walkthrough>
  );
}
