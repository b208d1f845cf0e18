import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import text from '../../../words/compiled/class-teacher.ts';
import term from '../../../words/compiled/term.ts';
import { hrefOf } from '../../platform/router.ts';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/form.tsx';
import { LEARN, QR_ICON } from '../../ui/more-icons.ts';
import { GroupLock } from '../host-tools.tsx';
import { nameOfSet } from '../report/results.ts';
import { AddListButton } from './add-list.tsx';
import { GridTables, Legend, StuckNow } from './grid.tsx';
import { SCREEN } from './icons.ts';
import { Invitation, InviteDialog } from './invitation.tsx';
import { PupilDialog } from './pupil-dialog.tsx';
import { Picker, UnitShelf } from './sets-page.tsx';
import type { Desk } from './use-desk.ts';

/** The grid, for one open set at a time: the latest, unless another is chosen. */
export function LessonPage({ desk }: { desk: Desk }): JSX.Element {
  const { group, grid } = desk;
  const [over, setOver] = useState<'tasks' | 'invite' | { pupil: string }>();
  const [chosen, choose] = useState<string>();
  const close = (): void => setOver(undefined);
  const open = desk.term.sets.filter(({ state }) => state === 'open');
  const set = open.find(({ id }) => id === chosen) ?? open.at(-1);
  const pupil = grid.pupils.find(({ id }) => typeof over === 'object' && id === over.pupil);
  const isEmpty = grid.pupils.length === 0;

  // The first child to join must not take the code off the screen while the others are still scanning it.
  const wasEmpty = useRef(isEmpty);
  useLayoutEffect(() => {
    if (wasEmpty.current && !isEmpty && !group.locked) setOver((old) => old ?? 'invite');
    wasEmpty.current = isEmpty;
  }, [isEmpty]);

  return (
    <>
      <div class="row lesson-tools">
        {set && (
          <>
            <Select
              aria-label={term.report.set}
              options={open.map(({ id }) => id)}
              name={(id) => nameOfSet(open.find((each) => each.id === id)!)}
              value={set.id}
              onChange={choose}
            />
            <Button look="small" icon={SCREEN} href={hrefOf('class', { id: group.id, project: set.id })}>
              {term.projector.title}
            </Button>
          </>
        )}
        <Button look="small" icon={LEARN} opensDialog onClick={() => setOver('tasks')}>
          {text.setTasks}
        </Button>
        {!isEmpty && (
          <Button look="small" icon={QR_ICON} opensDialog onClick={() => setOver('invite')}>
            {text.invite}
          </Button>
        )}
        {set && !isEmpty && <StuckNow grid={grid} stale={desk.stale} />}
      </div>
      {isEmpty ? (
        <div class="two-cards">
          <div class="card stack">
            <h2>{term.cards.title}</h2>
            <p>{term.list.about}</p>
            <AddListButton desk={desk} />
          </div>
          <div class="card">
            <Invitation group={group} />
          </div>
        </div>
      ) : (
        <>
          <GridTables grid={grid} set={set} onPupil={({ id }) => setOver({ pupil: id })} />
          <div class="row apart">
            {set ? <Legend /> : <p class="muted">{text.noTasks}</p>}
            {!group.locked && over !== 'invite' && <GroupLock group={group} />}
          </div>
        </>
      )}
      {!set && <UnitShelf desk={desk} />}
      {over === 'tasks' && <Picker desk={desk} onClose={close} />}
      {over === 'invite' && <InviteDialog group={group} onClose={close} />}
      {pupil && <PupilDialog desk={desk} pupil={pupil} onClose={close} />}
    </>
  );
}
