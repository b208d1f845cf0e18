// Groups and races, as this profile's player. The server remembers which groups are theirs.
import { type GroupList, groupsOn, racesOn } from '../../api/friends/index.ts';
import type { Line } from '../../api/line.ts';
import type { Who } from '../store/kept/who.ts';
import { account } from './account.ts';
import { identity, ranked } from './ranking.ts';
import { outbox } from './server.ts';

/** Creates an unlisted player if need be, so that nobody has to sign up. */
export const playerLine: Line = (...request) => account.asPlayer(() => ranked.line(identity.value?.token)(...request));

/** Creates nobody. */
export const visitorLine: Line = (...request) =>
  account.asVisitor(() => ranked.line(identity.value?.token)(...request));

const { peek, get } = groupsOn(visitorLine);
export const groups = { ...groupsOn(playerLine), peek, get };
export const races = racesOn(visitorLine);

/** The server takes it to all of the player's groups, but for a class whose teacher has chosen their name. */
export function renameInGroups({ name, face }: Omit<Who, 'ids'>): void {
  const token = identity.value?.token;
  const request = { method: 'PUT', path: '/groups/self', body: { name: name || undefined, face } };
  if (token) void outbox.post({ kind: 'name-in-groups', id: token, token, request });
}

export type OwnGroup = GroupList['groups'][number];

/** The last one used comes first. */
export const ownGroups = (): Promise<OwnGroup[]> =>
  account.asVisitor(async () =>
    identity.value ? (await groupsOn(ranked.line(identity.value.token)).list()).groups : [],
  );
