import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatDate } from '../../../words/catalogue.ts';
import text from '../../../words/compiled/term.ts';
import type { Params } from '../../platform/router.ts';
import { ReachNote } from '../../sharing/reach.tsx';
import { asTyped } from '../../ui/name.tsx';
import { ChildReport, classTables, TallyKey } from '../report/tables.tsx';
import { BackTo } from '../teacher/back-to.tsx';
import type { Desk } from '../teacher/use-desk.ts';
import { findSet, planOf } from '../unit/unit.ts';
import { Cards } from './cards.tsx';
import { Paper, Sheet } from './paper.tsx';
import { Plan } from './plan.tsx';
import { Worksheet } from './worksheet.tsx';

function Reports({ desk, only }: { desk: Desk; only: readonly string[] | undefined }): JSX.Element {
  const today = formatDate(Date.now(), { dateStyle: 'long' });
  const ofClass = classTables(desk).map((table, at) => (
    <Sheet key={at} title={desk.group.name} aside={today}>
      <TallyKey />
      {table}
    </Sheet>
  ));
  const ofPupils = desk.grid.pupils
    .filter(({ id }) => only?.includes(id) || only?.includes('all'))
    .map((pupil) => (
      <Sheet key={pupil.id} title={pupil.name} aside={[asTyped(desk.group.name), ' · ', today]}>
        <ChildReport desk={desk} pupil={pupil} />
      </Sheet>
    ));
  return <>{only ? ofPupils : ofClass}</>;
}

/** `print` is `cards` or `report`, for the `pupils` that are listed, or else `plan` or `worksheet`, for a `set`. */
export default function PrintPage({ desk, params }: { desk: Desk; params: Params }): JSX.Element {
  const { group, term } = desk;
  const only = params.pupils?.split(',');
  const set = useMemo(() => findSet(term, params.set, group.id), [term, params.set]);
  const idea = set && planOf(set);
  if (params.print === 'cards') {
    const note = [<p key="about">{text.cards.about}</p>, <ReachNote key="reach" />];
    return (
      <Paper title={text.cards.title} back={<BackTo desk={desk} page="children" />} note={note}>
        <Cards group={group} only={only} />
      </Paper>
    );
  }
  if (params.print === 'report') {
    return (
      <Paper title={text.pages.report} back={<BackTo desk={desk} page="report" />}>
        <Reports desk={desk} only={only} />
      </Paper>
    );
  }
  const back = <BackTo desk={desk} page="sets" />;
  if (!set) return back;
  return params.print === 'plan' && idea ? (
    <Paper title={text.plan.title} back={back}>
      <Plan idea={idea} set={set} classId={group.id} />
    </Paper>
  ) : (
    <Paper title={text.sheet.title} back={back}>
      <Worksheet set={set} />
    </Paper>
  );
}
