import type { JSX } from 'preact';
import teacher from '../../../words/compiled/class-teacher.ts';
import text from '../../../words/compiled/term.ts';
import { hrefOf } from '../../platform/router.ts';
import { Button } from '../../ui/button.tsx';
import { DOWNLOAD } from '../../ui/more-icons.ts';
import { downloadFile } from '../../ui/sharing.ts';
import { resultsCsv } from '../report/csv.ts';
import { resultsOf } from '../report/results.ts';
import { classTables, TallyKey } from '../report/tables.tsx';
import { PRINTER } from './icons.ts';
import type { Desk } from './use-desk.ts';

export default function ReportPage({ desk }: { desk: Desk }): JSX.Element {
  const { id, name } = desk.group;
  const results = resultsOf(desk.term, desk.grid.pupils);
  const onPaper = (pupils?: string): string => hrefOf('class', { id, print: 'report', pupils });
  if (results.length === 0) return <p class="muted">{teacher.noTasks}</p>;
  return (
    <>
      <div class="row apart">
        <div class="row">
          <Button look="small" icon={PRINTER} href={onPaper()}>
            {text.sets.everyone}
          </Button>
          <Button look="small" icon={PRINTER} href={onPaper('all')}>
            {text.report.eachChild}
          </Button>
          <Button look="small" icon={DOWNLOAD} onClick={() => downloadFile(name, 'csv', resultsCsv(results))}>
            {teacher.export}
          </Button>
        </div>
        <TallyKey />
      </div>
      {classTables(desk, (pupil) => onPaper(pupil.id)).map((table, at) => (
        <div key={at} class="card report-card">
          {table}
        </div>
      ))}
    </>
  );
}
