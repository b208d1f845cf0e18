import { stringify } from 'csv-stringify/browser/esm/sync';
import { asSpreadsheetText } from '../../../api/csv.ts';
import teacher from '../../../words/compiled/class-teacher.ts';
import text from '../../../words/compiled/term.ts';
import unit from '../../../words/compiled/unit.ts';
import { titleOf } from '../task-look.tsx';
import { nameOfSet, type Result } from './results.ts';

/** A row for each result. The byte order mark tells Excel that it is UTF-8. */
export function resultsCsv(results: readonly Result[]): string {
  const { set, idea, task, outcome } = text.report;
  const rows = results.map((each) => [
    each.pupil.name,
    nameOfSet(each.set),
    unit[each.idea].title,
    titleOf(each.task),
    teacher.states[each.outcome],
  ]);
  const cells = [[teacher.name, set, idea, task, outcome], ...rows].map((row) => row.map(asSpreadsheetText));
  return stringify(cells, { bom: true, quoted: true, record_delimiter: 'windows' });
}
