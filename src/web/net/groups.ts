// Groups and races, as this profile's player. The server remembers which groups are theirs.
import { type GroupList, groupsOn, racesOn } from '../../api/friends/index.ts';
import type { Line } from '../../api/line.ts';
import { account } from './account.ts';
import { identity, ranked } from './ranking.ts';

/** Creates an unlisted player if need be, so that nobody has to sign up. */
const playerLine: Line = (...request) => account.asPlayer(() => ranked.line(identity.value?.token)(...request));

/** Creates nobody. */
export const visitorLine: Line = (...request) =>
  account.asVisitor(() => ranked.line(identity.value?.token)(...request));

export const groups = { ...groupsOn(playerLine), peek: groupsOn(visitorLine).peek };
export const races = racesOn(visitorLine);

export type OwnGroup = GroupList['groups'][number];

/** The last one used comes first. */
export const ownGroups = (): Promise<OwnGroup[]> =>
  account.asVisitor(async () =>
    identity.value ? (await groupsOn(ranked.line(identity.value.token)).list()).groups : [],
  );
