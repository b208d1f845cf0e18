import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import text from '../../../../words/compiled/speed.ts';
import words from '../../../../words/compiled/speed-sessions.ts';
import { chosenSession } from '../../../store/kept/speed.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { ConfirmButton } from '../../../ui/confirm.tsx';
import { closeThen, Dialog } from '../../../ui/dialog.tsx';
import { Form, Select, TextField } from '../../../ui/form.tsx';
import { PENCIL, PLUS, TRASH } from '../../../ui/more-icons.ts';
import { toast } from '../../../ui/toast.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { sessionName } from '../figures.ts';
import { ended } from '../session.ts';
import { changeSessions, listSummaries, removeSolves, revision } from './archive.ts';
import { deletedFor, LONGEST_NAME, mergedInto, type PracticeSession, renamed, type SessionIndex } from './sessions.ts';
import { newId, type Summary } from './solve.ts';
import type { History } from './store.ts';

export const chooseSession = (id: string): void => void chosenSession.update(() => id);

interface SessionSelectProps {
  readonly label: string;
  readonly sessions: SessionIndex;
  readonly except?: string;
  readonly value: string;
  readonly onChange: (id: string) => void;
}

export function SessionSelect({ label, sessions, except, ...rest }: SessionSelectProps): JSX.Element {
  const ids = sessions.open.map(({ id }) => id).filter((id) => id !== except);
  return <Select aria-label={label} options={ids.toReversed()} name={(id) => sessionName(sessions, id)} {...rest} />;
}

function NameForm({ name, action, onName }: { name: string; action: string; onName(name: string): void }): JSX.Element {
  const typed = useSignal(name);
  return (
    <Form onSubmit={() => closeThen(() => onName(typed.value))}>
      <TextField
        label={words.name}
        maxLength={LONGEST_NAME}
        autofocus
        value={typed.value}
        onFocus={(event) => event.currentTarget.select()}
        onText={(value) => (typed.value = value)}
      >
        <Button look="primary" type="submit">
          {action}
        </Button>
      </TextField>
    </Form>
  );
}

function start(name: string): void {
  const session = renamed({ id: newId(), at: Date.now() }, name);
  void changeSessions([session]);
  chooseSession(session.id);
}

/** In every size and mode. */
async function solvesIn({ homeOf }: SessionIndex, id: string): Promise<Summary[]> {
  return [...(await listSummaries()).values()].flat().filter(({ session }) => homeOf(session) === id);
}

/** The two ways to end a session, which need another to go on in. */
function Closing({ sessions, session }: { sessions: SessionIndex; session: PracticeSession }): JSX.Element {
  const heir = useSignal(sessions.open.findLast(({ id }) => id !== session.id)!.id);
  const { data: solves } = useLoaded(session.id, () => solvesIn(sessions, session.id), revision.value);
  const values = { name: sessionName(sessions, session.id), count: solves?.length ?? 0 };

  function close(closed: PracticeSession): void {
    void changeSessions([closed]);
    chooseSession(heir.value);
  }

  async function remove(): Promise<void> {
    if (!(await removeSolves(solves!))) return toast(text.notDeleted);
    ended.value = undefined;
    close(deletedFor(session, heir.value));
  }

  return (
    <>
      <div class="field">
        <span aria-hidden="true">{words.mergeInto}</span>
        <div class="speed-session-row">
          <SessionSelect
            label={words.mergeInto}
            sessions={sessions}
            except={session.id}
            value={heir.value}
            onChange={(id) => (heir.value = id)}
          />
          <ConfirmButton
            label={words.merge}
            ask={{
              warning: words.mergeWarning({ name: values.name, other: sessionName(sessions, heir.value) }),
              onConfirm: () => closeThen(() => close(mergedInto(session, heir.value))),
            }}
          />
        </div>
      </div>
      <div class="row apart">
        <p class="muted small">{solves && text.count(values)}</p>
        <ConfirmButton
          look="small danger"
          icon={TRASH}
          label={words.delete}
          busy={!solves}
          ask={{ warning: words.deleteWarning(values), confirm: text.delete, onConfirm: () => closeThen(remove) }}
        />
      </div>
    </>
  );
}

export function SessionControls({ sessions, session: id }: History): JSX.Element {
  const open = useSignal<'new' | 'edit' | undefined>(undefined);
  const close = (): void => (open.value = undefined);
  const session = sessions.open.find((each) => each.id === id)!;
  return (
    <div class="speed-session-row">
      <SessionSelect label={words.session} sessions={sessions} value={id} onChange={chooseSession} />
      <IconButton icon={PENCIL} label={words.edit} opensDialog onClick={() => (open.value = 'edit')} />
      <IconButton icon={PLUS} label={words.new} opensDialog onClick={() => (open.value = 'new')} />
      {open.value === 'new' && (
        <Dialog title={words.new} onClose={close}>
          <NameForm name={words.numbered({ index: sessions.open.length + 1 })} action={words.start} onName={start} />
        </Dialog>
      )}
      {open.value === 'edit' && (
        <Dialog key={id} title={words.edit} onClose={close}>
          <NameForm
            name={sessionName(sessions, id)}
            action={words.rename}
            onName={(name) => changeSessions([renamed(session, name)])}
          />
          {sessions.open.length > 1 && <Closing sessions={sessions} session={session} />}
        </Dialog>
      )}
    </div>
  );
}
