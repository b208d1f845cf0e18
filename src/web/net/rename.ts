// A player has one name. Changing it reaches every place that showed the old one.
import { withId } from '../profile/roster.ts';
import { type Face, who } from '../store/kept/who.ts';
import { renameInGroups } from './groups.ts';
import { identity } from './ranking.ts';
import { outbox } from './server.ts';

/** Returns whether storage took it. A public name that was chosen to differ stays as it is. */
export function rename(name: string, face: Face): boolean {
  const [old, account] = [who.value.name, identity.value];
  if (!who.update(withId({ name, face }))) return false;
  if (name !== '' && name !== old && account?.name === old) {
    identity.update(() => ({ ...account, name }));
    const request = { method: 'PATCH', path: '/players/me', body: { name } };
    void outbox.post({ kind: 'public-name', id: account.token, token: account.token, request, answerField: 'id' });
  }
  renameInGroups({ name, face });
  return true;
}
