// Practice sessions. A solve names the session that it was put in, and a session that was merged or deleted names the
// one that took its place. So merging rewrites no solve, and one that another device adds meanwhile is never lost.
import { later, stampAfter } from './versions.ts';

/** That of every solve which names no other. No id sorts before it. */
export const FIRST = '-';
export const LONGEST_NAME = 40;

export interface PracticeSession {
  readonly id: string;
  /** When it was started. */
  readonly at: number;
  /** Missing until the player gives one. */
  readonly name?: string | undefined;
  /** The session that has taken its place. */
  readonly into?: string | undefined;
  /** Its solves did not go along. */
  readonly deleted?: true | undefined;
  /** When the name was last changed, and when the two fields after it were. */
  readonly renamed?: number | undefined;
  readonly closed?: number | undefined;
}

/** Oldest first, with one for each id. */
export type Sessions = readonly PracticeSession[];

const fateOf = ({ into = '', deleted }: PracticeSession): string => `${into} ${deleted}`;

function joinSession(one: PracticeSession, other: PracticeSession): PracticeSession {
  const [name, renamed] = later([one.name, one.renamed], [other.name, other.renamed]);
  const own = [fateOf(one), one.closed] as const;
  const { into, deleted, closed } = later(own, [fateOf(other), other.closed]) === own ? one : other;
  return { id: one.id, at: Math.min(one.at, other.at), name, into, deleted, renamed, closed };
}

/** Commutative, associative and idempotent. */
export function joinSessions(...lists: Sessions[]): Sessions {
  const byId = new Map<string, PracticeSession>();
  for (const session of lists.flat()) byId.set(session.id, joinSession(byId.get(session.id) ?? session, session));
  return [...byId.values()].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
}

const withFirst = (sessions: Sessions): Sessions => joinSessions([{ id: FIRST, at: 0 }], sessions);

export interface SessionIndex {
  /** Those that can be chosen, oldest first. There is always one. */
  readonly open: Sessions;
  /** The id of the open session that now holds the solves of this one. */
  homeOf(id?: string): string;
}

export function indexSessions(sessions: Sessions): SessionIndex {
  const byId = new Map(withFirst(sessions).map((session) => [session.id, session]));
  // A solve can arrive ahead of its session.
  const known = (id = FIRST): string => (byId.has(id) ? id : FIRST);
  function follow(path: readonly string[]): string {
    const { id, into } = byId.get(path.at(-1)!)!;
    if (into === undefined) return id;
    const again = path.indexOf(known(into));
    // Two devices can each merge one of a pair into the other. Both then keep the same one.
    return again < 0 ? follow([...path, known(into)]) : path.slice(again).sort()[0]!;
  }
  const homes = new Map([...byId.keys()].map((id) => [id, follow([id])]));
  return { open: [...byId.values()].filter(({ id }) => homes.get(id) === id), homeOf: (id) => homes.get(known(id))! };
}

export const renamed = (session: PracticeSession, name?: string): PracticeSession => ({
  ...session,
  name: name?.trim() || undefined,
  renamed: stampAfter(session.renamed),
});

export const mergedInto = (session: PracticeSession, into?: string): PracticeSession => ({
  ...session,
  into,
  deleted: undefined,
  closed: stampAfter(session.closed),
});

export const deletedFor = (session: PracticeSession, heir: string): PracticeSession => ({
  ...mergedInto(renamed(session), heir),
  deleted: true,
});

/** The sessions of a file. One that was deleted here comes back if the import has brought back solves of its own. */
export function imported(here: Sessions, offered: Sessions, added: readonly { session?: string }[]): Sessions {
  const { open, homeOf } = indexSessions(offered);
  const used = new Set(added.map(({ session }) => homeOf(session)));
  const revived = open.flatMap(({ id, name }) => {
    const old = used.has(id) && here.find((each) => each.id === id && each.deleted);
    return old ? mergedInto(renamed(old, name)) : [];
  });
  return joinSessions(offered, revived);
}
