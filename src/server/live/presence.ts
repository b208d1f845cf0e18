// Who is present in a group and how far they are in its race. None of it is durable: clients say it again.
import { GRACE_MS, type Progress } from '../../api/friends/index.ts';

/** Whether each member who is present only watches. */
export type Attendance = Record<string, boolean>;

/** Where two servers differ, the later `at` is right. */
export type TimedProgress = Progress & { readonly at: number };

/** What one server tells the others of a group. */
export interface Pulse {
  readonly version: 1;
  readonly attendance: Attendance;
  readonly race: string | undefined;
  readonly progress: readonly TimedProgress[];
}

export interface Visitor {
  readonly member: string;
  watching: boolean;
}

/** A member races if they do so anywhere. */
function attend(all: Attendance, member: string, watching: boolean): void {
  all[member] = watching && (all[member] ?? true);
}

export function combine(parts: readonly Attendance[]): Attendance {
  const all: Attendance = {};
  for (const part of parts) for (const member in part) attend(all, member, part[member]!);
  return all;
}

export class Presence<V extends Visitor> {
  readonly visitors = new Set<V>();
  readonly #departed = new Map<string, { watching: boolean; until: number }>();

  arrive(visitor: V): void {
    this.visitors.add(visitor);
    this.#departed.delete(visitor.member);
  }

  leave(visitor: V, now: number): void {
    if (!this.visitors.delete(visitor)) return;
    this.#departed.set(visitor.member, { watching: visitor.watching, until: now + GRACE_MS });
  }

  /** Tells whether anyone's grace has run out since the last call. */
  expire(now: number): boolean {
    const before = this.#departed.size;
    for (const [member, { until }] of this.#departed) if (until <= now) this.#departed.delete(member);
    return this.#departed.size < before;
  }

  get isEmpty(): boolean {
    return this.visitors.size === 0 && this.#departed.size === 0;
  }

  attendance(): Attendance {
    const all: Attendance = {};
    for (const { member, watching } of this.visitors) attend(all, member, watching);
    for (const [member, { watching }] of this.#departed) attend(all, member, watching);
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
