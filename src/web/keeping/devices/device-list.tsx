import type { JSX } from 'preact';
import type { CopyIndex } from '../../../api/copies/client.ts';
import { language } from '../../../words/catalogue.ts';
import text from '../../../words/compiled/devices.ts';
import { account } from '../../net/account.ts';
import { identity } from '../../net/ranking.ts';
import { outbox } from '../../net/server.ts';
import { useScoresAction } from '../../standings/feedback.tsx';
import type { Copy } from '../../store/kept/copy.ts';
import { ConfirmButton } from '../../ui/confirm.tsx';
import { copyHost } from '../copies/host.ts';
import { inviteOf, newSecret, unsealJson } from '../copies/sealed.ts';
import { syncNow } from '../copies/service.ts';

/** The lost device holds the account's token too. The others get the new one through the copy. */
async function replaceToken(): Promise<void> {
  if (!(await account.refresh())) return;
  const { token, name } = await account.asVisitor(async (client) =>
    client.redeemDeviceCode((await client.createDeviceCode()).code),
  );
  if (!identity.update(() => ({ token, name }))) return;
  await syncNow();
  await outbox.post({
    kind: 'sign-out',
    id: '',
    token,
    request: { method: 'DELETE', path: '/players/me/other-tokens' },
  });
}

async function drop({ token, key }: Copy, device: string): Promise<void> {
  const salt = newSecret();
  await copyHost.connect(token).drop({ device, salt, invite: inviteOf({ key, salt }) });
  await replaceToken();
  await syncNow();
}

export function DeviceList({ own, devices }: { own: Copy; devices: CopyIndex['devices'] }): JSX.Element {
  const action = useScoresAction();
  const dates = new Intl.DateTimeFormat(language(), { dateStyle: 'medium' });
  return (
    <section class="card stack">
      <ul class="device-list">
        {devices.map(({ id, label, seenAgoMs, isYou }) => (
          <li key={id}>
            <p>
              <b translate={false}>{String(unsealJson(own.key, label) ?? '')}</b>
              <span class="muted small">
                {isYou ? text.thisDevice : text.lastSeen({ date: dates.format(Date.now() - seenAgoMs) })}
              </span>
            </p>
            {!isYou && (
              <ConfirmButton
                look="small danger"
                label={text.drop}
                busy={action.busy}
                ask={{ warning: text.dropWarning, onConfirm: () => action.run(() => drop(own, id)) }}
              />
            )}
          </li>
        ))}
      </ul>
      {action.problem}
    </section>
  );
}
