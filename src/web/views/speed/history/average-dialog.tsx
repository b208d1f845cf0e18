import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Discipline } from '../../../../scoring/discipline.ts';
import { scoreOf } from '../../../../scoring/index.ts';
import app from '../../../../words/compiled/app.ts';
import text from '../../../../words/compiled/speed.ts';
import words from '../../../../words/compiled/speed-sessions.ts';
import { options } from '../../../store/kept/speed.ts';
import { CopyButton } from '../../../ui/copy-button.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { disciplineName, formatScore, formatWhen } from '../figures.ts';
import { findSolve, revision } from './archive.ts';
import { type Average, droppedFrom } from './averages.ts';
import { OpenedDialog } from './opened-dialog.tsx';
import type { Solve } from './solve.ts';
import { openSolve } from './solve-dialog.tsx';
import '../../../ui/button-list.css';

const opened = signal<{ average: Average; title: string } | undefined>(undefined);

/** Shows the solves behind a figure. */
export function openAverage(discipline: Discipline, average: Average): void {
  const { solves, score, by } = average;
  const counted = by === 'time' ? '' : ` (${app[by]})`;
  const title = `${disciplineName(discipline)} ${text.shortAverage(solves)}: ${formatScore(score, by)}${counted}`;
  if (solves.length === 1) void openSolve(solves[0]!.id, title);
  else opened.value = { average, title };
}

/** As timers write it: a numbered line for each solve, with its note and its scramble. */
function asPost(title: string, scores: readonly string[], solves: readonly (Solve | undefined)[]): string {
  const lines = solves.map((solve, index) => {
    const boards = solve?.games.map(({ board }) => board).join(' | ') ?? '';
    return `${index + 1}. ${scores[index]}${solve?.note ? ` [${solve.note}]` : ''}   ${boards}`;
  });
  return [title, '', ...lines].join('\n');
}

function Solves({ average, title }: { average: Average; title: string }): JSX.Element {
  const { solves, by } = average;
  const dropped = droppedFrom(average, options.value.trim);
  const scores = solves.map((solve) => {
    const score = formatScore(scoreOf(solve, by), by);
    return dropped.has(solve) ? `(${score})` : score;
  });
  // Ahead of the tap, since Safari lets a page copy only in the tap itself.
  const { data } = useLoaded('', () => Promise.all(solves.map(({ id }) => findSolve(id))), revision.value);
  return (
    <>
      <CopyButton look="primary" busy={!data} text={asPost(title, scores, data ?? [])}>
        {words.copy}
      </CopyButton>
      <ol class="button-list">
        {solves.map(({ id, at }, index) => (
          <li key={id}>
            <button
              type="button"
              aria-haspopup="dialog"
              onClick={() => openSolve(id, text.solveNumber({ index: index + 1 }))}
            >
              <b>{scores[index]}</b> <span class="muted small">{formatWhen(at)}</span>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

export const OpenedAverage = (): JSX.Element => (
  <OpenedDialog opened={opened}>{(shown) => <Solves {...shown} />}</OpenedDialog>
);
