import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { messages } from '../../i18n/messages/index.ts';
import { emptyOutbox } from '../../net/outbox.ts';
import { useOwnName } from '../../net/own-name.ts';
import { asPlayer, becomePlayer, codeOf, connect, player } from '../../net/player.ts';
import { useAction } from '../../standings/feedback.tsx';
import { NameForm } from '../../standings/name-form.tsx';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { toast } from '../../ui/toast.tsx';
import '../../standings/online.css';

const text = messages.online.profile;

function GiveCode(): JSX.Element {
  const code = useSignal<string | undefined>(undefined);
  const action = useAction();
  async function getCode(): Promise<void> {
    code.value = (await asPlayer((client) => client.createDeviceCode())).code;
  }
  return (
    <>
      <button type="button" class="button" onClick={() => action.run(getCode)}>
        {text.getCode}
      </button>
      <div class="device-code" role="status">
        {code.value && (
          <>
            <b translate={false}>{code.value}</b>
            <p class="muted small">{text.codeNote}</p>
          </>
        )}
      </div>
      {action.problem}
    </>
  );
}

function TakeCode(): JSX.Element {
  const code = useSignal('');
  const asking = useSignal(false);
  const action = useAction();
  async function redeem(): Promise<void> {
    becomePlayer(await connect().redeemDeviceCode(code.value));
    code.value = '';
    toast(text.switched);
  }
  return (
    <form
      class="name-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (player.value) asking.value = true;
        else void action.run(redeem);
      }}
    >
      <label class="field">
        <span>{text.code}</span>
        <input
          class="input"
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          maxLength={30}
          value={code.value}
          onInput={(event) => (code.value = event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button">
        {text.useCode}
      </button>
      {action.problem}
      {asking.value && (
        <ConfirmDialog
          title={text.switchTitle}
          confirm={text.switchConfirm}
          onConfirm={() => action.run(redeem)}
          onClose={() => (asking.value = false)}
        >
          {text.switchWarning}
        </ConfirmDialog>
      )}
    </form>
  );
}

async function erase(): Promise<void> {
  try {
    await connect(player.value?.token).erase();
  } catch (error) {
    // Another device has erased it already.
    if (codeOf(error) !== 'unauthorized') throw error;
  }
  emptyOutbox();
  becomePlayer(null);
  toast(text.erased);
}

function Erase(): JSX.Element {
  const asking = useSignal(false);
  const action = useAction();
  return (
    <section class="card stack">
      <p class="muted">{text.eraseNote}</p>
      <button type="button" class="button danger" onClick={() => (asking.value = true)}>
        <Icon icon="trash" />
        {text.erase}
      </button>
      {action.problem}
      {asking.value && (
        <ConfirmDialog
          title={text.eraseTitle}
          confirm={text.eraseConfirm}
          danger
          onConfirm={() => action.run(erase)}
          onClose={() => (asking.value = false)}
        >
          {text.eraseNote}
        </ConfirmDialog>
      )}
    </section>
  );
}

export default function ProfileView(): JSX.Element {
  const current = player.value;
  const name = useOwnName();
  return (
    <div class="online profile stack">
      <h1>{messages.app.views.profile}</h1>
      <section class="card stack">
        <p>{name ? text.saved(name) : messages.online.scores.unlisted}</p>
        <NameForm />
        <p class="muted small">{text.privacy}</p>
      </section>
      <section class="card stack">
        <h2>{text.devices}</h2>
        <p class="muted">{text.devicesNote}</p>
        {current && <GiveCode key={current.id} />}
        <TakeCode />
      </section>
      {current && <Erase />}
    </div>
  );
}
