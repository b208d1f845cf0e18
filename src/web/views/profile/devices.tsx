import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Credentials, DeviceCode } from '../../../api/index.ts';
import type { Parting } from '../../../api/ranked/account.ts';
import text from '../../../words/compiled/account.ts';
import { account } from '../../net/account.ts';
import { TeacherWarning } from '../../net/class-warning.tsx';
import { deliveries } from '../../net/deliveries.ts';
import { identity } from '../../net/ranking.ts';
import { useScoresAction } from '../../standings/feedback.tsx';
import { Button } from '../../ui/button.tsx';
import { closeThen, Dialog } from '../../ui/dialog.tsx';
import { Form, TextField } from '../../ui/form.tsx';
import { toast } from '../../ui/toast.tsx';

const PARTING_STYLES = { merge: 'button primary', erase: 'button danger', leave: 'button' } as const;

function GiveCode(): JSX.Element {
  const given = useSignal<DeviceCode | undefined>(undefined);
  const action = useScoresAction();
  async function getCode(): Promise<void> {
    given.value = await account.asPlayer((client) => client.createDeviceCode());
  }
  return (
    <>
      <Button onClick={() => action.run(getCode)}>{text.getCode}</Button>
      <div class="device-code" role="status">
        {given.value && (
          <>
            <b translate={false} dir="ltr">
              {given.value.code}
            </b>
            <p class="muted small">{text.codeNote({ minutes: Math.round(given.value.expiresInMs / 60_000) })}</p>
          </>
        )}
      </div>
      {action.problem}
    </>
  );
}

async function switchTo(next: Credentials, parting: Parting): Promise<void> {
  await account.switchTo(next, parting);
  if (parting !== 'merge') deliveries.update(() => []);
  closeThen(() => toast(text.switched));
}

/** The code is spent by now, so the question stays open after a failure. */
function PartingDialog({ next, onClose }: { next: Credentials; onClose: () => void }): JSX.Element {
  const action = useScoresAction();
  const name = identity.value?.name;
  return (
    <Dialog title={text.switchTitle} onClose={onClose}>
      <p>
        {next.name && text.switchTo({ name: next.name })} {name ? text.oldNamed({ name }) : text.oldUnnamed}
      </p>
      {(['merge', 'erase', 'leave'] as const).map((parting) => (
        <button
          key={parting}
          type="button"
          class={PARTING_STYLES[parting]}
          aria-busy={action.busy}
          onClick={() => action.run(() => switchTo(next, parting))}
        >
          {text.partings[parting]}
        </button>
      ))}
      {action.problem}
      <p class="muted small">{text.leaveNote}</p>
      <TeacherWarning />
    </Dialog>
  );
}

function TakeCode(): JSX.Element {
  const code = useSignal('');
  const offered = useSignal<Credentials | undefined>(undefined);
  const action = useScoresAction();
  async function redeem(): Promise<void> {
    const own = await account.refresh();
    const next = await account.asVisitor((client) => client.redeemDeviceCode(code.value));
    code.value = '';
    if (own && own.id !== next.id) offered.value = next;
    else await switchTo(next, 'merge');
  }
  return (
    <>
      <Form class="name-form" onSubmit={() => action.run(redeem)}>
        <TextField
          label={text.code}
          dir="ltr"
          required
          autocapitalize="characters"
          maxLength={30}
          value={code.value}
          onText={(typed) => (code.value = typed)}
        />
        <Button type="submit" busy={action.busy}>
          {text.useCode}
        </Button>
        {action.problem}
      </Form>
      {offered.value && <PartingDialog next={offered.value} onClose={() => (offered.value = undefined)} />}
    </>
  );
}

export function Devices(): JSX.Element {
  return (
    <section class="card stack">
      <h2>{text.devices}</h2>
      <p class="muted">{text.devicesNote}</p>
      {identity.value && <GiveCode key={identity.value.token} />}
      <TakeCode />
    </section>
  );
}
