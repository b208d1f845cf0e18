// `#/devices?add=INVITE.KEY`. It stands after the `#`, so opening it does not send the key to the server.
import { absoluteUrl, hrefOf } from '../../platform/router.ts';
import type { Copy } from '../../store/kept/copy.ts';
import { inviteOf } from '../copies/sealed.ts';

export const makeDeviceLink = (own: Copy): string =>
  absoluteUrl(hrefOf('devices', { add: `${inviteOf(own)}.${own.key}` }));

/** A full stop or bracket that a message put after the link does no harm. */
export function parseDeviceLink(add: string): { invite: string; key: string } | undefined {
  const [, invite, key] = /^([\w-]{22})\.([\w-]{43})\W*$/.exec(add) ?? [];
  return invite && key ? { invite, key } : undefined;
}
