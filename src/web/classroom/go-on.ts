import { navigate, type Params, route } from '../platform/router.ts';

/** Goes where in Friends the server's answer leads, unless the player has tired of waiting and gone elsewhere. */
export async function goOn(ask: () => Promise<Params>, options?: { replace: boolean }): Promise<void> {
  const from = route.peek();
  const params = await ask();
  if (route.peek() === from) navigate('friends', params, options);
}
