import { useEffect } from 'preact/hooks';
import { asVisitor, player } from './player.ts';

async function refresh(): Promise<void> {
  const { id, name } = await asVisitor((client) => client.me());
  player.update((current) => (current?.id === id ? { ...current, name } : current));
}

/** The player's name, or null while unlisted. It asks the server again, since another device may have changed it. */
export function useOwnName(): string | null | undefined {
  useEffect(() => {
    // With no answer, the name last known will do.
    if (player.value) refresh().catch(() => {});
  }, []);
  return player.value?.name;
}
