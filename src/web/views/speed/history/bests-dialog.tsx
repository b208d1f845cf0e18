import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Discipline, MODES, metricOf } from '../../../../scoring/discipline.ts';
import { AVERAGE_LENGTHS, MEASURES, type Measure, type Trim } from '../../../../scoring/index.ts';
import app from '../../../../words/compiled/app.ts';
import text from '../../../../words/compiled/speed.ts';
import words from '../../../../words/compiled/speed-sessions.ts';
import { nextTask } from '../../../platform/next-task.ts';
import { options } from '../../../store/kept/speed.ts';
import { Choice } from '../../../ui/choice.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { disciplineName, formatScore, NONE } from '../figures.ts';
import { listSessions, listSummaries, revision } from './archive.ts';
import { openAverage } from './average-dialog.tsx';
import { type Average, allTimeLists, bestAverage } from './averages.ts';
import { indexSessions } from './sessions.ts';
import { disciplineOfKey } from './solve.ts';

interface Row {
  readonly key: string;
  readonly discipline: Discipline;
  readonly bests: readonly (Average | undefined)[];
}

const byModeAndSize = (a: Row, b: Row): number =>
  MODES.indexOf(a.discipline.mode) - MODES.indexOf(b.discipline.mode) ||
  a.key.localeCompare(b.key, 'en', { numeric: true });

async function loadBests(measure: Measure, trim: Trim): Promise<Row[]> {
  const sessions = indexSessions(await listSessions());
  const rows: Row[] = [];
  for (const [key, solves] of await listSummaries()) {
    await nextTask();
    const discipline = disciplineOfKey(key);
    const lists = allTimeLists(solves, sessions);
    const bests = AVERAGE_LENGTHS.map((length) => bestAverage(lists, length, metricOf(discipline) ?? measure, trim));
    if (solves.some(({ dnf }) => !dnf)) rows.push({ key, discipline, bests });
  }
  return rows.sort(byModeAndSize);
}

/** The all-time bests of every size and mode. */
export function BestsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const measure = useSignal<Measure>('time');
  const { data: rows } = useLoaded(measure.value, () => loadBests(measure.value, options.value.trim), revision.value);
  return (
    <Dialog title={words.bests} wide onClose={onClose}>
      <Choice
        label={text.measure}
        hideLabel
        options={MEASURES}
        name={(each) => app[each]}
        value={measure.value}
        onChange={(each) => (measure.value = each)}
      />
      {rows?.length === 0 && <p class="muted">{text.noSolves}</p>}
      {rows?.[0] && (
        <div class="speed-bests">
          <table class="table" aria-label={words.bests}>
            <thead>
              <tr>
                <td />
                {AVERAGE_LENGTHS.map((length) => (
                  <th key={length} scope="col">
                    {text.shortAverage({ length })}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(({ key, discipline, bests }) => (
                <tr key={key}>
                  <th scope="row">{disciplineName(discipline)}</th>
                  {bests.map((best, column) => (
                    <td key={column}>
                      {best ? (
                        <button
                          type="button"
                          class="speed-figure"
                          aria-haspopup="dialog"
                          onClick={() => openAverage(discipline, best)}
                        >
                          {formatScore(best.score, best.by)}
                        </button>
                      ) : (
                        NONE
                      )}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </Dialog>
  );
}
