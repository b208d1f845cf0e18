// Who this player is in a group, so that nobody has to type a name.
import type { CreatedGroup, NewGroup } from '../../../api/friends/index.ts';
import { ApiError } from '../../../api/index.ts';
import text from '../../../words/compiled/friends.ts';
import { account } from '../../net/account.ts';
import { groups, ownGroups, races } from '../../net/groups.ts';
import { identity } from '../../net/ranking.ts';
import { rename } from '../../net/rename.ts';
import { givenFace } from '../../profile/given-faces.ts';
import { type Face, who } from '../../store/kept/who.ts';
import { knownFace } from './pieces.tsx';
import { nameInTitle } from './title.ts';

export interface Self {
  readonly name: string;
  readonly face: Face;
}

export const suggestName = (): Promise<{ name: string; generatedOnly: boolean }> =>
  account.asVisitor((client) => client.suggestName());

/** The profile's name and face, or those last used among friends, or made-up ones. */
export async function usualSelf(): Promise<Self & { generatedOnly: boolean }> {
  const [{ name, generatedOnly }, own] = await Promise.all([suggestName(), ownGroups()]);
  const last = own.find(({ kind }) => kind === 'friends')?.you;
  const profile = who.value.ids.length > 0 ? who.value : undefined;
  return {
    name: (!generatedOnly && profile?.name) || last?.name || identity.value?.name || name,
    face: profile?.face ?? knownFace(last?.face) ?? givenFace(),
    generatedOnly,
  };
}

/** A player has one name and one animal, so what they change among friends they change everywhere. */
export function adoptChanges(before: Self, chosen: Self, generatedOnly = false): void {
  // Where the server takes only made-up names, a real one stays on the device.
  const isNewName = chosen.name !== before.name && !(generatedOnly && who.value.name);
  if (isNewName || chosen.face !== before.face) rename(isNewName ? chosen.name : who.value.name, chosen.face);
}

/** The id of a group to invite friends to. One that nobody has joined is used again, so that they do not pile up. */
export async function hostGroup(): Promise<string> {
  const [own, { name, face, generatedOnly }] = await Promise.all([ownGroups(), usualSelf()]);
  const empty = own.find(({ kind, members }) => kind === 'friends' && members === 1);
  if (empty) {
    // A race that the player ran alone and left must not greet them with its clock running.
    const { race } = await groups.get(empty.id);
    if (race && !race.closed) await races.end(race.id);
    return empty.id;
  }
  const title = generatedOnly ? undefined : text.groupOf({ name: nameInTitle(name) }).replace(/\p{Bidi_Control}/gu, '');
  const ifRefused =
    (plainer: NewGroup) =>
    (error: unknown): Promise<CreatedGroup> =>
      error instanceof ApiError && error.code.startsWith('name-') ? groups.create(plainer) : Promise.reject(error);
  // A profile's name need not pass the server's rules, and it makes up whatever is left out.
  const created = await groups
    .create({ name: title, hostName: name, face })
    .catch(ifRefused({ hostName: name, face }))
    .catch(ifRefused({ face }));
  return created.id;
}
