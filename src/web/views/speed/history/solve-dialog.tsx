import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { recordingParams } from '../../../../game/link.ts';
import { metricOf } from '../../../../scoring/discipline.ts';
import { scoreOf } from '../../../../scoring/index.ts';
import app from '../../../../words/compiled/app.ts';
import sizes from '../../../../words/compiled/sizes.ts';
import text from '../../../../words/compiled/speed.ts';
import { BoardView } from '../../../board/board-view.tsx';
import { focusBoard } from '../../../board/focus.ts';
import { absoluteUrl, hrefOf } from '../../../platform/router.ts';
import { RecordingLinks } from '../../../playback/recording-links.tsx';
import { Button } from '../../../ui/button.tsx';
import { closeThen } from '../../../ui/dialog.tsx';
import { Select } from '../../../ui/form.tsx';
import type { IconSource } from '../../../ui/icon.tsx';
import { LINK, TRASH } from '../../../ui/more-icons.ts';
import { copyText } from '../../../ui/sharing.ts';
import { Stat } from '../../../ui/stats.tsx';
import { toast } from '../../../ui/toast.tsx';
import { GameSplits } from '../coach/splits-table.tsx';
import { Verdict } from '../coach/verdict.tsx';
import { disciplineName, formatPace, formatScore, formatSolveTime, formatWhen } from '../figures.ts';
import { goToBoard } from '../keys.ts';
import { carryOn, ended, practise } from '../session.ts';
import { addSolves, findSolve, removeSolves } from './archive.ts';
import { OpenedDialog } from './opened-dialog.tsx';
import { readGame, type Solve } from './solve.ts';
import { SolveLabels } from './solve-labels.tsx';

const COUNTS = ['moves', 'slides'] as const;

interface Opened {
  readonly solve: Solve;
  readonly title: string;
  /** It is not in the history, so there is nothing to delete. */
  readonly practice?: boolean;
}

export const opened = signal<Opened | undefined>(undefined);

/** The solve last deleted, which can be brought back until the page closes. */
export const deleted = signal<Solve | undefined>(undefined);

export function undelete(): void {
  if (deleted.value) void addSolves([deleted.value]);
  deleted.value = undefined;
}

export async function openSolve(id: string, title: string): Promise<void> {
  const solve = await findSolve(id);
  if (solve) opened.value = { solve, title };
  else toast(text.missing);
}

async function deleteWithUndo(shown: Solve): Promise<void> {
  // Its note or session may have changed since it was shown.
  const solve = (await findSolve(shown.id)) ?? shown;
  if (!(await removeSolves([solve]))) return toast(text.notDeleted);
  closeDialogs();
  // The button that opened the dialog goes with its solve.
  if (document.activeElement?.closest('.speed-list')) document.getElementById('speed-history')?.focus();
  else focusBoard();
  if (ended.peek()?.solve.id === solve.id) ended.value = undefined;
  deleted.value = solve;
  toast(text.deleted, { label: app.undo, run: undelete });
}

/** A solve may have been reached through the bests and an average, which must not stay over the board. */
function closeDialogs(): void {
  if (document.querySelector('dialog[open]')) closeThen(closeDialogs);
}

function SolveDetails({ solve, practice }: Opened): JSX.Element {
  const shown = useSignal(0);
  const game = solve.games[shown.value]!;
  const metric = metricOf(solve);
  // A link with no times plays at an even pace.
  const recording = readGame(metric ? { ...game, times: [] } : game);
  const actions: [IconSource, string, () => unknown][] = [
    [
      'reset',
      text.tryAgain,
      () => {
        closeDialogs();
        goToBoard();
        practise(recording.start, solve);
      },
    ],
    [LINK, sizes.copyLink, () => copyText(absoluteUrl(hrefOf('replay', recordingParams(recording))))],
    ['copy', sizes.copyBoard, () => copyText(game.board)],
    ['copy', text.copyMoves, () => copyText(game.moves)],
  ];
  return (
    <>
      <dl class="stats speed-figures">
        {(metric ? COUNTS : (['time', ...COUNTS] as const)).map((by) => (
          <Stat key={by} label={app[by]}>
            {formatScore(scoreOf({ ...solve, dnf: solve.dnf && by === (metric ?? 'time') }, by), by)}
          </Stat>
        ))}
        {!metric && <Stat label={text.pace}>{formatPace(solve)}</Stat>}
      </dl>
      {metric && !solve.dnf && <Verdict solve={solve} metric={metric} />}
      {solve.boards > 1 && (
        <Select
          aria-label={text.board}
          options={[...solve.games.keys()]}
          name={(index) => {
            const { times } = solve.games[index]!;
            return text.split({ index: index + 1, time: formatSolveTime(times.at(-1)!), moves: times.length });
          }}
          value={shown.value}
          onChange={(index) => (shown.value = index)}
        />
      )}
      {!metric && !solve.phase && <GameSplits game={game} />}
      <div class="speed-scramble">
        <BoardView board={recording.start} decorative />
      </div>
      {metric && solve.dnf && (
        <Button
          look="primary"
          onClick={() =>
            closeThen(() => {
              closeDialogs();
              goToBoard();
              void carryOn(solve, practice);
            })
          }
        >
          {text.carryOn}
        </Button>
      )}
      {!practice && <SolveLabels id={solve.id} />}
      <RecordingLinks recording={recording} />
      <div class="speed-actions">
        {actions.map(([icon, label, action]) => (
          <Button key={label} look="small" icon={icon} onClick={() => closeThen(action)}>
            {label}
          </Button>
        ))}
      </div>
      <div class="row apart">
        <p class="muted small">
          {disciplineName(solve)} · {formatWhen(solve.at)}
        </p>
        {!practice && (
          <Button look="small danger" icon={TRASH} onClick={() => closeThen(() => deleteWithUndo(solve))}>
            {text.delete}
          </Button>
        )}
      </div>
    </>
  );
}

export const OpenedSolve = (): JSX.Element => (
  <OpenedDialog opened={opened}>{(shown) => <SolveDetails key={shown.solve.id} {...shown} />}</OpenedDialog>
);
