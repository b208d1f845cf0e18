import type { AddressInfo } from 'node:net';
import { renderUnicodeCompact } from 'uqr';
import { type Interfaces, LOOPBACK_OF, reachableUrls, urlOf } from '../../server/http/network.ts';

export const readyLine = (host: string, { address, port }: AddressInfo): string =>
  `Shuffle is ready at ${urlOf(LOOPBACK_OF[address] ?? host, port)}`;

/** The light parts are the ones drawn, so a terminal is told to draw white on black whatever its theme. */
function qrCode(text: string, colour: boolean): string[] {
  const rows = renderUnicodeCompact(text, { border: 2 }).split('\n');
  return rows.map((row) => (colour ? `  \x1b[97;40m${row}\x1b[0m` : `  ${row}`));
}

/** Lines that tell other devices where to go. A server that only this machine can reach has none. */
export function invitation(listening: AddressInfo, interfaces: Interfaces, colour: boolean): string[] {
  const [best, ...others] = reachableUrls(listening, interfaces);
  if (!best)
    return listening.address in LOOPBACK_OF ? ['This machine has no IPv4 network address for a phone to open.'] : [];
  return [
    `On a phone on the same network, scan this code or open ${best}`,
    '',
    ...qrCode(best, colour),
    '',
    ...others.map((url) => `On another of this machine's networks: ${url}`),
  ];
}
