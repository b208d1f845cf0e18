// Who is present in a group and how far they are in its race. None of it is durable: clients say it again.
import { GRACE_MS, type Progress, type Snapshot } from '../../api/friends/index.ts';

/** The members who are present. */
export type Attendance = Record<string, { readonly watching: boolean; readonly idle: boolean }>;

/** Where two servers differ, the later `at` is right. */
export type TimedProgress = Progress & { readonly at: number };

/** What one server tells the others of a group. */
export interface Pulse {
  readonly version: 2;
  readonly attendance: Attendance;
  readonly race: string | undefined;
  readonly progress: readonly TimedProgress[];
}

export interface Visitor {
  readonly member: string;
  watching: boolean;
}

/** A member races if they do so anywhere, and is idle only if they are so everywhere. */
function attend(all: Attendance, member: string, { watching, idle }: Attendance[string]): void {
  const elsewhere = all[member] ?? { watching: true, idle: true };
  all[member] = { watching: watching && elsewhere.watching, idle: idle && elsewhere.idle };
}

export function combine(parts: readonly Attendance[]): Attendance {
  const all: Attendance = {};
  for (const part of parts) for (const member in part) attend(all, member, part[member]!);
  return all;
}

export type Roll = Pick<Snapshot, 'online' | 'watching' | 'idle'>;

export const rollOf = (attendance: Attendance, members = Object.keys(attendance)): Roll => ({
  online: members.filter((id) => attendance[id]),
  watching: members.filter((id) => attendance[id]?.watching),
  idle: members.filter((id) => attendance[id]?.idle),
});

export class Presence<V extends Visitor> {
  readonly visitors = new Set<V>();
  readonly #departed = new Map<string, { watching: boolean; until: number }>();
  /** For each member who is present. A connection that comes back by itself is no sign of life. */
  readonly #life = new Map<string, { touchedAt: number; idle: boolean }>();

  arrive(visitor: V, now: number): void {
    this.visitors.add(visitor);
    this.#departed.delete(visitor.member);
    if (!this.#life.has(visitor.member)) this.#life.set(visitor.member, { touchedAt: now, idle: false });
  }

  /** Tells whether the visitor was here. */
  leave(visitor: V, now: number): boolean {
    if (!this.visitors.delete(visitor)) return false;
    this.#departed.set(visitor.member, { watching: visitor.watching, until: now + GRACE_MS });
    return true;
  }

  touch(member: string, now: number): void {
    const life = this.#life.get(member);
    if (life) life.touchedAt = now;
  }

  /** Tells whether anyone's grace has run out, or anyone has fallen idle or woken, since the last call. */
  update(now: number, isIdle: (touchedAt: number) => boolean): boolean {
    let changed = false;
    for (const [member, { until }] of this.#departed) {
      if (until > now) continue;
      this.#departed.delete(member);
      if (![...this.visitors].some((visitor) => visitor.member === member)) this.#life.delete(member);
      changed = true;
    }
    for (const life of this.#life.values()) {
      const idle = isIdle(life.touchedAt);
      changed ||= idle !== life.idle;
      life.idle = idle;
    }
    return changed;
  }

  get isEmpty(): boolean {
    return this.#life.size === 0;
  }

  attendance(): Attendance {
    const all: Attendance = {};
    const note = (member: string, watching: boolean): void =>
      attend(all, member, { watching, idle: this.#life.get(member)!.idle });
    for (const { member, watching } of this.visitors) note(member, watching);
    for (const [member, { watching }] of this.#departed) note(member, watching);
    return all;
  }
}

/** The racers' progress in one race. */
export class Track {
  readonly #progress = new Map<string, TimedProgress>();
  readonly #moved = new Set<string>();
  readonly race: string | undefined;

  constructor(race: string | undefined) {
    this.race = race;
  }

  report({ member, done, moves }: Progress, now: number): void {
    this.adopt({ member, done, moves, at: Math.max(now, (this.#progress.get(member)?.at ?? 0) + 1) });
  }

  movesOf(member: string): number {
    return this.#progress.get(member)?.moves ?? 0;
  }

  adopt(progress: TimedProgress): void {
    if (progress.at <= (this.#progress.get(progress.member)?.at ?? 0)) return;
    this.#progress.set(progress.member, progress);
    this.#moved.add(progress.member);
  }

  all(): TimedProgress[] {
    return [...this.#progress.values()];
  }

  /** Of those who have moved since the last call. */
  takeNews(): TimedProgress[] {
    const news = [...this.#moved].map((member) => this.#progress.get(member)!);
    this.#moved.clear();
    return news;
  }
}
