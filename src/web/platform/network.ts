// A host may have the page open at 127.0.0.1, which is of no use in a link for another device.
import { signal } from '@preact/signals';
import { isLoopback, type Network } from '../../api/network.ts';

export const network = signal<Network>({});

/** What a link for somebody else begins with. Reading it subscribes. */
export const sharedOrigin = (): string => network.value.origin ?? location.origin;

/** Asks again whenever the host comes back to the page, since they may have restarted the server or changed networks. */
export function watchNetwork(): void {
  if (!isLoopback(location.hostname)) return;
  async function ask(): Promise<void> {
    const answer = await fetch('./network')
      .then((response) => response.json())
      .catch(() => undefined);
    if (answer) network.value = answer;
  }
  addEventListener('focus', ask);
  void ask();
}
