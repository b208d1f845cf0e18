import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { goalBoard } from '../../../puzzle/index.ts';
import { lengthIn } from '../../../solver/index.ts';
import app from '../../../words/compiled/app.ts';
import common from '../../../words/compiled/playback.ts';
import text from '../../../words/compiled/solve-view.ts';
import turned from '../../../words/compiled/turned.ts';
import { RecordingActions } from '../../current/recording-actions.tsx';
import type { Task } from '../../engine/use-task.ts';
import { hrefOf } from '../../platform/router.ts';
import { Failed, Working } from '../../playback/task-notices.tsx';
import { useFocusCatcher, Walkthrough } from '../../playback/walkthrough.tsx';
import { announce } from '../../ui/announcer.tsx';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { showEditor } from './editing.ts';
import { Guide, GuidedBoard, Notation } from './guide.tsx';
import { paramsOf, type Question, type Way } from './question.ts';
import type { Search } from './search.ts';
import { Strip } from './strip.tsx';
import { TermsPanel } from './terms.tsx';
import { useAnswer } from './use-answer.ts';

const WAYS: readonly Way[] = ['shortest', 'steps'];

const withBound = (sentence: string, atLeast = 0): string =>
  atLeast > 0 ? `${sentence} ${text.atLeast({ atLeast })}` : sentence;

function summaryOf({ moves = [], steps, optimal = false, atLeast }: Search, { metric }: Question): string {
  if (moves.length === 0) return text.alreadySolved;
  if (steps) return text.explained({ count: moves.length, steps: steps.length });
  return withBound(text.found[metric]({ count: lengthIn(metric, moves), proven: optimal }), optimal ? 0 : atLeast);
}

interface WaitingProps {
  readonly question: Question;
  readonly task: Task<Search>;
  readonly onCancel: () => void;
}

function Waiting({ question: { way, metric }, task, onCancel }: WaitingProps): JSX.Element {
  const { moves, atLeast, done } = task.state.value;
  if (task.status.value === 'done') return <p class="notice">{turned.unreachable}</p>;
  const useBest = moves && way === 'shortest' && (
    <Button look="small primary" onClick={task.stop}>
      {text.useBest}
    </Button>
  );
  if (task.status.value === 'failed') return <Failed onRetry={task.start}>{useBest}</Failed>;
  const searching = moves
    ? withBound(text.bestSoFar({ metric, count: lengthIn(metric, moves) }), atLeast)
    : text.searching;
  return (
    <Working
      label={way === 'steps' ? text.explaining : done === undefined ? searching : common.work.tables}
      done={done}
    >
      {useBest}
      <Button look="small" onClick={onCancel}>
        {app.cancel}
      </Button>
    </Working>
  );
}

export function Answer({ question }: { question: Question }): JSX.Element {
  const { task, playback, ready, bySlides, present, ask, searchLonger } = useAnswer(question);
  const { board, way } = question;
  const goal = useMemo(() => goalBoard(board, question.goal), [question]);
  const search = task.state.value;
  const { steps } = search;
  const { recording } = playback;
  const summary = ready ? summaryOf(search, question) : undefined;
  const controls = useFocusCatcher(ready);
  const editBoard = (): void => showEditor(present(), question);
  useEffect(() => {
    if (summary) announce(summary);
  }, [summary]);

  const heading = (
    <>
      <h1>{text.title}</h1>
      <Button look="small" icon="back" onClick={editBoard}>
        {text.change}
      </Button>
    </>
  );
  const guided = <GuidedBoard playback={playback} steps={steps} goal={goal} ready={ready} />;
  return (
    <Walkthrough name="solve-answer" heading={heading} board={guided}>
      <div ref={controls} class="card walkthrough-controls solve-controls" tabIndex={-1}>
        {ready ? (
          <Guide playback={playback} steps={steps} bySlides={bySlides} />
        ) : (
          <Waiting question={question} task={task} onCancel={editBoard} />
        )}
      </div>
      <Choice
        label={text.way}
        hideLabel
        options={WAYS}
        name={(option) => text.ways[option]}
        value={way}
        onChange={(chosen) => ask({ way: chosen })}
      />
      <div class="row centre solve-found">
        {ready && <p class="solve-summary">{summary}</p>}
        {ready && way === 'shortest' && !search.optimal && (
          <Button
            look="small"
            onClick={() => {
              controls.current!.focus();
              searchLonger();
            }}
          >
            {common.work.longer}
          </Button>
        )}
      </div>
      <TermsPanel size={board} terms={question} onChange={ask} />
      {ready && recording.moves.length > 0 && <Strip playback={playback} steps={steps} bySlides={bySlides} />}
      {ready && (
        <>
          {recording.moves.length > 0 && !steps && <Notation moves={recording.moves} />}
          <RecordingActions
            recording={recording}
            href={hrefOf('solve', paramsOf(question))}
            playable={question.goal === 'gap-last'}
          />
        </>
      )}
    </Walkthrough>
  );
}
