import type { AddressInfo } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import { renderUnicodeCompact } from 'uqr';

type Interfaces = NodeJS.Dict<readonly Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

/** For each address that means "all of them", the one by which this machine reaches itself. */
const LOOPBACK_OF: Readonly<Record<string, string>> = { '0.0.0.0': '127.0.0.1', '::': '::1' };
/** Containers, virtual machines and tunnels, which a phone is seldom on. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|lx[cd]|cni|podman|u?tun|tap|wg|tailscale|zt)/i;

const urlOf = (host: string, port: number): string => `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

export const readyLine = (host: string, { address, port }: AddressInfo): string =>
  `Shuffle is ready at ${urlOf(LOOPBACK_OF[address] ?? host, port)}`;

/** The likeliest first. */
function reachableAddresses(listening: string, interfaces: Interfaces): string[] {
  const outward = Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .filter(({ internal }) => !internal);
  const reachable =
    listening in LOOPBACK_OF
      ? outward.filter(({ family, address }) => family === 'IPv4' && !address.startsWith('169.254.'))
      : outward.filter(({ address }) => address === listening);
  return reachable.map(({ address }) => address);
}

/** The light parts are the ones drawn, so a terminal is told to draw white on black whatever its theme. */
function qrCode(text: string, colour: boolean): string[] {
  const rows = renderUnicodeCompact(text, { border: 2 }).split('\n');
  return rows.map((row) => (colour ? `  \x1b[97;40m${row}\x1b[0m` : `  ${row}`));
}

/** Lines that tell other devices where to go. A server that only this machine can reach has none. */
export function invitation({ address, port }: AddressInfo, interfaces: Interfaces, colour: boolean): string[] {
  const [best, ...others] = reachableAddresses(address, interfaces).map((each) => urlOf(each, port));
  if (!best) return address in LOOPBACK_OF ? ['This machine has no IPv4 network address for a phone to open.'] : [];
  return [
    `On a phone on the same network, scan this code or open ${best}`,
    '',
    ...qrCode(best, colour),
    '',
    ...others.map((url) => `On another of this machine's networks: ${url}`),
  ];
}
