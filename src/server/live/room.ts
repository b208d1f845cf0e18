// One group as this server's connections see it. It does no I/O of its own: the hub feeds it and calls `flush`.
import { type Farewell, GRACE_MS, type Progress, type ServerMessage } from '../../api/friends/index.ts';
import { describeGrid, readTasks } from '../classes/work.ts';
import { describeGroup, type GroupState, seatOf } from '../groups/state.ts';
import { isClosed } from '../races/results.ts';
import { type Attendance, combine, Presence, type Pulse, Track, type Visitor } from './presence.ts';

export interface Guest extends Visitor {
  readonly playerId: string;
  send(message: string | Buffer): void;
  /** With no farewell, the client connects again. */
  close(why?: Farewell): void;
}

/** Snapshots cost the square of a group's size, so a group of 30 gets one at every sixth flush at most. */
const GUESTS_PER_FLUSH = 5;

const encode = (message: ServerMessage): string => JSON.stringify(message);
const untimed = ({ member, done, moves }: Progress): Progress => ({ member, done, moves });

export class Room {
  state: GroupState;
  /** What the other servers have not been told yet. */
  readonly untold = { attendance: true, progress: false };
  readonly #presence = new Presence<Guest>();
  readonly #openedAt: number;
  /** The last of each kind of message that a guest was sent, less what changes by the clock alone. */
  readonly #shown = new WeakMap<Guest, { group?: string; work?: string }>();
  #track: Track;
  #elsewhere: Attendance[] = [];
  #stale = true;
  /** How far the race had come in the last snapshot. A change to that cannot wait. */
  #stage: string | undefined;
  /** How many flushes other changes must still wait. */
  #rest = 0;

  constructor(state: GroupState, now: number) {
    this.state = state;
    this.#openedAt = now;
    this.#track = new Track(state.race?.id);
  }

  get guests(): ReadonlySet<Guest> {
    return this.#presence.visitors;
  }

  get isEmpty(): boolean {
    return this.#presence.isEmpty;
  }

  get isShared(): boolean {
    return this.#elsewhere.length > 0;
  }

  #attendanceChanged(): void {
    this.#stale = this.untold.attendance = true;
  }

  enter(guest: Guest): void {
    this.#presence.arrive(guest);
    this.#shown.set(guest, {});
    this.#rest = 0;
    this.#attendanceChanged();
  }

  leave(guest: Guest, now: number): void {
    this.#presence.leave(guest, now);
    this.#attendanceChanged();
  }

  watch(guest: Guest, watching: boolean): void {
    guest.watching = watching;
    this.#attendanceChanged();
  }

  report(raceId: string, progress: Progress, now: number): void {
    const { race } = this.state;
    if (race?.id !== raceId || now < race.starts_at || isClosed(race, now)) return;
    this.#track.report(progress, now);
    this.untold.progress = true;
  }

  update(state: GroupState, now: number): void {
    if (state.group.revision <= this.state.group.revision) return;
    this.state = state;
    this.#stale = true;
    if (state.race?.id !== this.#track.race) this.#track = new Track(state.race?.id);
    for (const guest of this.guests) {
      if (seatOf(state, guest.playerId)?.member_id === guest.member) continue;
      this.leave(guest, now);
      // After a merge or a sign-in, the same token may lead to a seat again.
      guest.close(
        state.members.some(({ id }) => id === guest.member) || seatOf(state, guest.playerId) ? undefined : 'removed',
      );
    }
  }

  pulse(): Pulse {
    return { version: 1, attendance: this.#presence.attendance(), race: this.#track.race, progress: this.#track.all() };
  }

  hear(pulses: readonly Pulse[]): void {
    const elsewhere = pulses.map(({ attendance }) => attendance);
    this.#stale ||= JSON.stringify(elsewhere) !== JSON.stringify(this.#elsewhere);
    this.#elsewhere = elsewhere;
    for (const { race, progress } of pulses) {
      if (race === this.#track.race) for (const each of progress) this.#track.adopt(each);
    }
  }

  attendance(): Attendance {
    return combine([this.#presence.attendance(), ...this.#elsewhere]);
  }

  /** Whether the latest race has just lost its last racer. */
  raceIsDone(now: number): boolean {
    const { race, finishes, members } = this.state;
    if (!race || race.is_over || race.closed || finishes.length === 0) return false;
    const ended = new Set(finishes.map(({ member_id }) => member_id));
    const watching = this.attendance();
    // After a restart, those who are missing may only be slower to connect again.
    const absenceCounts = now - this.#openedAt >= GRACE_MS;
    return members.every(({ id }) => ended.has(id) || (watching[id] ?? absenceCounts));
  }

  /** Sends each guest what they have not seen. */
  flush(now: number): void {
    if (this.#presence.expire(now)) this.#attendanceChanged();
    const { race } = this.state;
    const stage = race && `${race.id} ${now >= race.starts_at} ${race.is_over} ${isClosed(race, now)}`;
    this.#rest--;
    if (stage !== this.#stage || (this.#stale && this.#rest <= 0)) {
      [this.#stale, this.#stage, this.#rest] = [false, stage, this.guests.size / GUESTS_PER_FLUSH];
      this.#showGroup(now);
      if (this.state.group.kind === 'class') this.#showWork(now);
    }
    const progress = this.#track.takeNews().map(untimed);
    if (progress.length === 0) return;
    const message = Buffer.from(encode({ type: 'progress', race: this.#track.race!, progress }));
    for (const guest of this.guests) guest.send(message);
  }

  #show(guest: Guest, kind: 'group' | 'work', content: string, message: () => string): void {
    const shown = this.#shown.get(guest)!;
    if (shown[kind] !== content) guest.send(message());
    shown[kind] = content;
  }

  #showGroup(now: number): void {
    const group = describeGroup(this.state, now);
    const attendance = this.attendance();
    const ids = group.members.map(({ id }) => id);
    const online = ids.filter((id) => id in attendance);
    const watching = ids.filter((id) => attendance[id]);
    const progress = this.#track.all().filter(({ member }) => ids.includes(member));
    const content = JSON.stringify([{ ...group, race: { ...group.race, startsInMs: 0 } }, online, watching]);
    // It is written out once, and each guest's own id goes into the first field.
    const shared = encode({
      group: { you: '', ...group },
      type: 'group',
      online,
      watching,
      progress: progress.map(untimed),
    });
    for (const guest of this.guests) {
      this.#show(guest, 'group', content, () => shared.replace('"you":""', `"you":"${guest.member}"`));
    }
  }

  #showWork(now: number): void {
    const { group, tasks } = this.state;
    for (const guest of this.guests) {
      if (guest.member === group.host_id) {
        this.#show(guest, 'work', `${group.revision}`, () =>
          encode({ type: 'grid', grid: describeGrid(this.state, now) }),
        );
      } else this.#show(guest, 'work', `${tasks}`, () => encode({ type: 'tasks', tasks: readTasks(tasks) }));
    }
  }
}
