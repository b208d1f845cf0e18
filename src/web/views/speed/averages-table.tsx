import type { JSX } from 'preact';
import { talliesOf } from '../../../scoring/discipline.ts';
import { AVERAGE_LENGTHS, DNF, type Standing, type Tally } from '../../../scoring/index.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/speed.ts';
import { discipline } from './choice.ts';
import { formatScore } from './figures.ts';
import { history } from './history/store.ts';

function Figures({ standing: { current, best } = {}, by }: { standing?: Standing; by: Tally }): JSX.Element {
  const isBest = current !== undefined && current !== DNF && current === best;
  return (
    <>
      <td class={isBest ? 'at-best' : undefined}>{formatScore(current, by)}</td>
      <td>{formatScore(best, by)}</td>
    </>
  );
}

export function AveragesTable(): JSX.Element {
  const standings = history.value?.standings;
  const tallies = talliesOf(discipline.value);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: long times make it scroll sideways, which keys must be able to do
    <section class="card speed-averages" aria-label={text.averages} tabIndex={0}>
      <table class="table">
        <thead>
          <tr>
            <th scope="col" rowspan={2}>
              <span class="visually-hidden">{text.averages}</span>
            </th>
            {tallies.map((by) => (
              <th key={by} scope="col" colspan={2}>
                {app[by]}
              </th>
            ))}
          </tr>
          <tr>
            {tallies.flatMap((by) =>
              [text.current, text.best].map((name) => (
                <th key={by + name} scope="col">
                  {name}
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
              {tallies.map((by) => (
                <Figures key={by} standing={standings?.[by]?.[row]} by={by} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
