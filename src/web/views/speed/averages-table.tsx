import type { JSX } from 'preact';
import { talliesOf } from '../../../scoring/discipline.ts';
import { AVERAGE_LENGTHS, DNF, type Tally } from '../../../scoring/index.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/speed.ts';
import words from '../../../words/compiled/speed-sessions.ts';
import { discipline } from './choice.ts';
import { formatScore, NONE, sessionName } from './figures.ts';
import { openAverage } from './history/average-dialog.tsx';
import { allTimeLists, bestAverage } from './history/averages.ts';
import { type History, history } from './history/store.ts';

type Column = 'current' | 'best' | 'allTime';

function Figure({ shown, column, by, row }: { shown?: History; column: Column; by: Tally; row: number }): JSX.Element {
  const standing = (column === 'allTime' ? shown?.allTime : shown)?.standings[by]?.[row];
  const score = column === 'current' ? standing?.current : standing?.best;
  if (!shown || score === undefined) return <td class={column}>{NONE}</td>;

  function open({ solves, allTime, sessions, scoring }: History): void {
    const length = AVERAGE_LENGTHS[row]!;
    const own = column === 'current' ? solves.slice(-length) : solves;
    const lists = column === 'allTime' ? allTimeLists(allTime.solves, sessions) : [own];
    openAverage(discipline.value, bestAverage(lists, length, by, scoring.trim)!);
  }

  const isBest = column === 'current' && score !== DNF && score === standing?.best;
  return (
    <td class={isBest ? `${column} at-best` : column}>
      <button type="button" class="speed-figure" aria-haspopup="dialog" onClick={() => open(shown)}>
        {formatScore(score, by)}
      </button>
    </td>
  );
}

export function AveragesTable(): JSX.Element {
  const shown = history.value;
  const tallies = talliesOf(discipline.value);
  const hasOthers = shown && shown.sessions.open.length > 1;
  // There is room for the all-time bests of the chief tally alone. The table of bests has the others.
  const columnsOf = (by: Tally): Column[] =>
    hasOthers && by === tallies[0] ? ['current', 'best', 'allTime'] : ['current', 'best'];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: long times make it scroll sideways, which keys must be able to do
    <section class={`card speed-averages${hasOthers ? ' crowded' : ''}`} aria-label={text.averages} tabIndex={0}>
      <table class="table">
        {hasOthers && <caption dir="auto">{sessionName(shown.sessions, shown.session)}</caption>}
        <thead>
          <tr>
            <th scope="col" rowspan={2}>
              <span class="visually-hidden">{text.averages}</span>
            </th>
            {tallies.map((by) => (
              <th key={by} scope="col" colspan={columnsOf(by).length}>
                {app[by]}
              </th>
            ))}
          </tr>
          <tr>
            {tallies.flatMap((by) =>
              columnsOf(by).map((column) => (
                <th key={by + column} scope="col">
                  {column === 'allTime' ? words.allTime : text[column]}
                </th>
              )),
            )}
          </tr>
        </thead>
        <tbody>
          {AVERAGE_LENGTHS.map((length, row) => (
            <tr key={length}>
              <th scope="row" title={text.average({ length })}>
                <span aria-hidden="true">{text.shortAverage({ length })}</span>
                <span class="visually-hidden">{text.average({ length })}</span>
              </th>
              {tallies.flatMap((by) =>
                columnsOf(by).map((column) => (
                  <Figure key={by + column} shown={shown} column={column} by={by} row={row} />
                )),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
