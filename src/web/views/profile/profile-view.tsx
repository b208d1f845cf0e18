import type { JSX } from 'preact';
import { leavingItem } from '../../../api/copies/client.ts';
import text from '../../../words/compiled/account.ts';
import app from '../../../words/compiled/app.ts';
import standings from '../../../words/compiled/standings.ts';
import { TeacherWarning } from '../../classroom/teacher-warning.tsx';
import { account } from '../../net/account.ts';
import { deliveries } from '../../net/deliveries.ts';
import { identity } from '../../net/ranking.ts';
import { outbox } from '../../net/server.ts';
import { useScoresAction } from '../../standings/feedback.tsx';
import { NameForm } from '../../standings/name-form.tsx';
import { useOwnName } from '../../standings/remote.ts';
import { ServerPage } from '../../standings/server-page.tsx';
import { copy } from '../../store/kept/copy.ts';
import { ConfirmButton } from '../../ui/confirm.tsx';
import { TRASH } from '../../ui/more-icons.ts';
import { toast } from '../../ui/toast.tsx';
import { TerminalCode } from './terminal-code.tsx';
import './profile.css';

async function erase(): Promise<void> {
  await account.erase();
  if (copy.value) await outbox.post(leavingItem(copy.value.token, true));
  copy.update((own) => own && { ...own, agreed: {}, ended: 'erased' });
  deliveries.update(() => []);
  toast(text.erased);
}

function Erase(): JSX.Element {
  const warning = (
    <>
      {text.eraseNote} {text.eraseGroups} <TeacherWarning />
    </>
  );
  const action = useScoresAction();
  return (
    <section class="card stack">
      <p class="muted">{text.eraseNote}</p>
      <ConfirmButton
        look="danger"
        icon={TRASH}
        label={text.erase}
        busy={action.busy}
        ask={{ title: text.eraseTitle, warning, confirm: text.eraseConfirm, onConfirm: () => action.run(erase) }}
      />
      {action.problem}
    </section>
  );
}

export default function ProfileView(): JSX.Element {
  const name = useOwnName();
  return (
    <ServerPage title={app.views.profile}>
      <section class="card stack">
        <p>{name ? standings.name.saved({ name }) : standings.name.unlisted}</p>
        <NameForm />
      </section>
      {identity.value && <TerminalCode key={identity.value.token} />}
      {identity.value && <Erase />}
    </ServerPage>
  );
}
