import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RECOVERY_DAYS } from '../../../api/friends/index.ts';
import { formatDate } from '../../../words/catalogue.ts';
import teacher from '../../../words/compiled/class-teacher.ts';
import words from '../../../words/compiled/term.ts';
import { absoluteUrl, hrefOf, navigate } from '../../platform/router.ts';
import { LinkBox } from '../../sharing/link-box.tsx';
import { Button } from '../../ui/button.tsx';
import { LINK } from '../../ui/more-icons.ts';
import { Name } from '../../ui/name.tsx';
import { CarefulButton } from '../careful-button.tsx';
import { teachersKey } from '../class-key.ts';
import { Face } from '../face.tsx';
import { useRequest } from '../refusals.ts';
import { AddListButton } from './add-list.tsx';
import { DevicesDialog } from './devices-dialog.tsx';
import { PRINTER } from './icons.ts';
import { PupilDialog } from './pupil-dialog.tsx';
import { classes, type Desk } from './use-desk.ts';

function SecondTeacher({ desk }: { desk: Desk }): JSX.Element {
  const [text, { id }, { second }] = [words.second, desk.group, desk.term];
  const [link, setLink] = useState<string>();
  const request = useRequest();

  async function invite(): Promise<void> {
    const { key } = await classes.inviteSecond(id);
    await desk.refresh();
    setLink(absoluteUrl(hrefOf('friends', { teach: key, key: teachersKey(id) })));
  }

  async function remove(): Promise<void> {
    await classes.removeSecond(id);
    if (second === 'you') navigate('friends', {}, { replace: true });
    else await desk.refresh();
  }

  return (
    <section class="card stack">
      <h2>{text.title}</h2>
      <p>{second === 'invited' ? text.invited({ days: RECOVERY_DAYS }) : text[second]}</p>
      {second === 'invited' && link && <LinkBox url={link} />}
      <div class="row">
        {(second === 'none' || (second === 'invited' && !link)) && (
          <Button look="small" icon={LINK} busy={request.busy} onClick={() => request.run(invite)}>
            {text.invite}
          </Button>
        )}
        {second !== 'none' && <CarefulButton label={text.remove} note={text.removeNote} run={remove} />}
      </div>
      {request.problem}
    </section>
  );
}

function YearsEnd({ desk }: { desk: Desk }): JSX.Element {
  const [text, { second, keptForMs }] = [words.year, desk.term];
  return (
    <section class="card stack">
      <h2>{text.title}</h2>
      <p>{text.kept({ date: formatDate(Date.now() + keptForMs, { dateStyle: 'long' }) })}</p>
      {second !== 'you' && (
        <div class="row">
          <CarefulButton
            label={text.clear}
            note={text.clearNote}
            run={() => classes.clear(desk.group.id).then(desk.refresh)}
          />
        </div>
      )}
    </section>
  );
}

export function ChildrenPage({ desk }: { desk: Desk }): JSX.Element {
  const { group, grid } = desk;
  const [over, setOver] = useState<string>();
  const close = (): void => setOver(undefined);
  const pupil = grid.pupils.find(({ id }) => id === over);
  return (
    <>
      <div class="row">
        <AddListButton desk={desk} />
        {grid.pupils.length > 0 && (
          <Button icon={PRINTER} href={hrefOf('class', { id: group.id, print: 'cards' })}>
            {words.cards.title}
          </Button>
        )}
        <Button opensDialog onClick={() => setOver('devices')}>
          {teacher.devices.title}
        </Button>
        <Button icon="settings" href={hrefOf('friends', { group: group.id })}>
          {teacher.manage}
        </Button>
      </div>
      <div class="children">
        {grid.pupils.map((each) => (
          <Button key={each.id} opensDialog onClick={() => setOver(each.id)}>
            <Face face={each.face} />
            <Name of={each} />
          </Button>
        ))}
      </div>
      <div class="two-cards">
        <SecondTeacher desk={desk} />
        <YearsEnd desk={desk} />
      </div>
      {over === 'devices' && <DevicesDialog classId={group.id} grid={grid} onClose={close} />}
      {pupil && <PupilDialog desk={desk} pupil={pupil} onClose={close} />}
    </>
  );
}
