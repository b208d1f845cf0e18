import type { JSX } from 'preact';
import { isLoopback } from '../../api/network.ts';
import text from '../../words/compiled/sharing.ts';
import { network, sharedOrigin } from '../platform/network.ts';
import './sharing.css';

const OPEN_UP = 'shuffle serve --host 0.0.0.0';

/** The site's address, as short as it can be typed on another device. */
export const typedAddress = (): string =>
  new URL(sharedOrigin()).host + location.pathname.replace(/\/(index\.html)?$/, '');

/** Goes with every link or code for another device. It shows only if that device could not open it. */
export function ReachNote(): JSX.Element | null {
  if (!isLoopback(new URL(sharedOrigin()).hostname)) return null;
  const { loopbackOnly } = network.value;
  return (
    <p class="reach-note">
      {loopbackOnly ? text.loopbackOnly : text.ownDevice}
      {loopbackOnly && (
        <code dir="ltr" translate={false}>
          {OPEN_UP}
        </code>
      )}
    </p>
  );
}
