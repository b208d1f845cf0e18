// Where other devices can reach this server.
import type { AddressInfo } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import type { FastifyInstance } from 'fastify';
import { isLoopback, type Network } from '../../api/network.ts';

export type Interfaces = NodeJS.Dict<readonly Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

/** For each address that means "all of them", the one by which this machine reaches itself. */
export const LOOPBACK_OF: Readonly<Record<string, string>> = { '0.0.0.0': '127.0.0.1', '::': '::1' };
/** Containers, virtual machines and tunnels, which a phone is seldom on. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|lx[cd]|cni|podman|u?tun|tap|wg|tailscale|zt)/i;

export const urlOf = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

/** The likeliest first. */
export function reachableUrls({ address: listening, port }: AddressInfo, interfaces: Interfaces): string[] {
  const outward = Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .filter(({ internal }) => !internal);
  const reachable =
    listening in LOOPBACK_OF
      ? outward.filter(({ family, address }) => family === 'IPv4' && !address.startsWith('169.254.'))
      : outward.filter(({ address }) => address === listening);
  return reachable.map(({ address }) => urlOf(address, port));
}

/** Tells a page on this machine, and no other, what to put in its invitations. */
export function serveNetwork(app: FastifyInstance, isProxied: boolean): void {
  app.get('/network', async ({ ip, headers }, reply): Promise<Network> => {
    reply.header('cache-control', 'no-store');
    const listening = app.server.address() as AddressInfo | null;
    // Behind a proxy, players use the proxy's address.
    if (!listening || isProxied || headers['x-forwarded-for'] || !isLoopback(ip)) return {};
    if (isLoopback(listening.address) && !(listening.address in LOOPBACK_OF)) return { loopbackOnly: true };
    return { origin: reachableUrls(listening, networkInterfaces())[0] };
  });
}
