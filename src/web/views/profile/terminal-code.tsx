import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { DeviceCode } from '../../../api/index.ts';
import text from '../../../words/compiled/account.ts';
import { account } from '../../net/account.ts';
import { useScoresAction } from '../../standings/feedback.tsx';
import { Button } from '../../ui/button.tsx';

/** The terminal game cannot open a copy, and links to a player by a code. */
export function TerminalCode(): JSX.Element {
  const given = useSignal<DeviceCode | undefined>(undefined);
  const action = useScoresAction();
  async function getCode(): Promise<void> {
    given.value = await account.asPlayer((client) => client.createDeviceCode());
  }
  return (
    <section class="card stack">
      <Button onClick={() => action.run(getCode)}>{text.terminalCode}</Button>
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
    </section>
  );
}
