import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Grid, type Group, gridCsv } from '../../../api/friends/index.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/class-teacher.ts';
import refusals from '../../../words/compiled/refusals.ts';
import { groups } from '../../net/groups.ts';
import { hrefOf } from '../../platform/router.ts';
import { LinkBox } from '../../sharing/link-box.tsx';
import { CodeTiles, inviteUrl } from '../../standings/invite.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { QR_ICON } from '../../ui/more-icons.ts';
import { Name } from '../../ui/name.tsx';
import { ProblemPage } from '../../ui/problem-page.tsx';
import { downloadFile } from '../../ui/sharing.ts';
import { toast } from '../../ui/toast.tsx';
import { byName } from '../face.tsx';
import { GroupLock } from '../host-tools.tsx';
import { describe } from '../refusals.ts';
import { TaskPicture, titleOf } from '../task-look.tsx';
import { DevicesDialog } from './devices-dialog.tsx';
import { GridTable, Legend, StuckNow } from './grid.tsx';
import { PupilDialog } from './pupil-dialog.tsx';
import { classes, useGrid } from './use-grid.ts';
import './teacher.css';

const Picker = lazy(() => import('./picker.tsx'));

function exportGrid(grid: Grid, { name }: Group): void {
  const csv = gridCsv(grid, { nameHeading: text.name, title: titleOf, state: (state) => text.states[state] });
  downloadFile(name, 'csv', csv);
}

/** The code is shown only while it lets somebody in. */
function Invitation({ group }: { group: Group }): JSX.Element {
  return (
    <div class="invitation stack">
      <GroupLock group={group} />
      {!group.locked && (
        <>
          <p>{text.howToJoin}</p>
          <CodeTiles code={group.code} />
          <LinkBox url={inviteUrl(group)} qr="shown" />
        </>
      )}
    </div>
  );
}

export default function TeacherPage({ group: first }: { group: Group }): JSX.Element | null {
  const { id } = first;
  const { live, grid: heard, stale, refresh } = useGrid(id);
  const [over, setOver] = useState<'tasks' | 'invite' | 'devices' | { pupil: string }>();
  const close = (): void => setOver(undefined);
  const group = live.snapshot.value?.group ?? first;
  const isEmpty = heard?.pupils.length === 0;
  // The first child to join must not take the code off the screen while the others are still scanning it.
  useLayoutEffect(() => (isEmpty ? () => setOver((old) => old ?? 'invite') : undefined), [isEmpty]);
  if (live.farewell.value) return <ProblemPage title={app.views.class} problem={refusals['unknown-group']} />;
  if (!heard) return stale ? <ProblemPage title={app.views.class} problem={refusals.unreachable} /> : null;

  function invite(): void {
    setOver('invite');
    if (group.locked) groups.change(id, { locked: false }).catch((error) => toast(describe(error)));
  }

  const grid = { ...heard, pupils: byName(heard.pupils) };
  const { pupils, tasks } = grid;
  const pupil = pupils.find((each) => typeof over === 'object' && each.id === over.pupil);
  return (
    <div class="teacher stack">
      <div class="row apart">
        <h1>
          <Name of={group} />
        </h1>
        <div class="row">
          <Button
            look={tasks.length > 0 ? undefined : 'primary'}
            icon="learn"
            opensDialog
            onClick={() => setOver('tasks')}
          >
            {text.setTasks}
          </Button>
          {pupils.length > 0 && (
            <Button icon={QR_ICON} opensDialog onClick={invite}>
              {text.invite}
            </Button>
          )}
          <Button icon="settings" href={hrefOf('friends', { group: id })}>
            {text.manage}
          </Button>
        </div>
      </div>
      {pupils.length === 0 ? (
        <>
          {tasks.length > 0 && (
            <div class="samples set" role="img" aria-label={text.tasksSet({ count: tasks.length })}>
              {tasks.map((task) => (
                <TaskPicture key={task.id} task={task} />
              ))}
            </div>
          )}
          <div class="card">
            <Invitation group={group} />
          </div>
        </>
      ) : (
        <>
          {!group.locked && over !== 'invite' && <GroupLock group={group} />}
          {tasks.length > 0 ? <StuckNow grid={grid} stale={stale} /> : <p class="stuck-now">{text.noTasks}</p>}
          <GridTable grid={grid} onPupil={(row) => setOver({ pupil: row.id })} />
        </>
      )}
      <div class="row apart">
        {pupils.length > 0 && <Legend />}
        <div class="row">
          <Button look="small" opensDialog onClick={() => setOver('devices')}>
            {text.devices.title}
          </Button>
          {pupils.length > 0 && (
            <Button look="small" icon="download" onClick={() => exportGrid(grid, group)}>
              {text.export}
            </Button>
          )}
        </div>
      </div>
      {over === 'devices' && <DevicesDialog classId={id} grid={grid} onClose={close} />}
      {over === 'tasks' && (
        <Picker
          classId={id}
          tasks={tasks}
          onSave={(next) => classes.setTasks(id, next).then(refresh)}
          onClose={close}
        />
      )}
      {over === 'invite' && (
        <Dialog title={text.invite} onClose={close}>
          <Invitation group={group} />
        </Dialog>
      )}
      {pupil && <PupilDialog classId={id} pupil={pupil} onChange={refresh} onClose={close} />}
    </div>
  );
}
