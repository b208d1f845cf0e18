// One group as this server's connections see it. It does no I/O of its own: the hub feeds it and calls `flush`.
import { type Farewell, GRACE_MS, openTasks, type Progress, type ServerMessage } from '../../api/friends/index.ts';
import { describeGrid, readSets } from '../classes/work.ts';
import { isLocked } from '../groups/inviting.ts';
import { isClosed } from '../groups/race-results.ts';
import { describeGroup, type GroupState, groupSeenBy, seatOf } from '../groups/state.ts';
import { type Attendance, combine, Presence, type Pulse, rollOf, Track, type Visitor } from './presence.ts';
import { awaitsRacers, isIdle } from './waiting.ts';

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
  /** Those whose connection broke during the latest race, and who may be racing on without it. */
  readonly #lost = new Set<string>();
  #hadRacers = false;
  #track: Track;
  #elsewhere: Attendance[] = [];
  #stale = true;
  /** How far the race and the invitation had come in the last snapshot. A change to that cannot wait. */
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

  /** Whether anyone is present on another server. */
  get isShared(): boolean {
    return this.#elsewhere.some((attendance) => Object.keys(attendance).length > 0);
  }

  #attendanceChanged(): void {
    this.#stale = this.untold.attendance = true;
  }

  enter(guest: Guest, now: number): void {
    this.#presence.arrive(guest, now);
    this.#lost.delete(guest.member);
    this.#shown.set(guest, {});
    this.#rest = 0;
    this.#attendanceChanged();
  }

  leave(guest: Guest, now: number, isLost = false): void {
    if (this.#presence.leave(guest, now) && isLost) this.#lost.add(guest.member);
    this.#attendanceChanged();
  }

  watch(guest: Guest, watching: boolean): void {
    guest.watching = watching;
    this.#attendanceChanged();
  }

  touch(guest: Guest, now: number): void {
    this.#presence.touch(guest.member, now);
  }

  report(raceId: string, progress: Progress, now: number): void {
    const { race } = this.state;
    if (race?.id !== raceId || now < race.starts_at || isClosed(race, now)) return;
    if (progress.moves !== this.#track.movesOf(progress.member)) this.#presence.touch(progress.member, now);
    this.#track.report(progress, now);
    this.untold.progress = true;
  }

  update(state: GroupState, now: number): void {
    if (state.group.revision <= this.state.group.revision) return;
    this.state = state;
    this.#stale = true;
    if (state.race?.id !== this.#track.race) {
      this.#track = new Track(state.race?.id);
      this.#hadRacers = false;
      this.#lost.clear();
    }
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
    return { version: 2, attendance: this.#presence.attendance(), race: this.#track.race, progress: this.#track.all() };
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

  /** The flag that the latest race should get now: `closed` once all have left it, `is_over` once it awaits nobody. */
  raceEnding(now: number): 'closed' | 'is_over' | undefined {
    const { race, finishes } = this.state;
    if (!race || isClosed(race, now)) return undefined;
    const isDeserted = this.isEmpty && !this.isShared;
    if (isDeserted && this.#lost.size === 0) return 'closed';
    if (race.is_over || !(isDeserted || this.#hadRacers || finishes.length > 0)) return undefined;
    // After a restart, those who are missing may only be slower to connect again.
    return awaitsRacers(this.state, this.attendance(), now - this.#openedAt < GRACE_MS) ? undefined : 'is_over';
  }

  /** Sends each guest what they have not seen. */
  flush(now: number): void {
    const { group, race } = this.state;
    if (this.#presence.update(now, (touchedAt) => isIdle(race, touchedAt, now))) this.#attendanceChanged();
    const hasStarted = race !== undefined && now >= race.starts_at;
    this.#hadRacers ||= hasStarted && Object.values(this.attendance()).some(({ watching }) => !watching);
    const stage = [isLocked(group, now), race?.id, hasStarted, race?.is_over, race && isClosed(race, now)].join();
    this.#rest--;
    if (stage !== this.#stage || (this.#stale && this.#rest <= 0)) {
      [this.#stale, this.#stage, this.#rest] = [false, stage, this.guests.size / GUESTS_PER_FLUSH];
      this.#showGroup(now);
      if (group.kind === 'class') this.#showWork(now);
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
    const ids = group.members.map(({ id }) => id);
    const roll = rollOf(this.attendance(), ids);
    const progress = this.#track.all().filter(({ member }) => ids.includes(member));
    const rest = { type: 'group', ...roll, progress: progress.map(untimed) } as const;
    const { code, invites_until } = this.state.group;
    const timeless = { ...group, code, invitingForMs: invites_until, race: { ...group.race, startsInMs: 0 } };
    const content = JSON.stringify([timeless, roll]);
    // It is written out once, and each guest's own id goes into the first field. Only a teacher's differs by more.
    const shared = encode({ group: { you: '', ...group }, ...rest });
    for (const guest of this.guests) {
      const { member } = guest;
      this.#show(guest, 'group', content, () =>
        group.kind === 'class' && member === group.host
          ? encode({ group: groupSeenBy(member, this.state, now), ...rest })
          : shared.replace('"you":""', `"you":"${member}"`),
      );
    }
  }

  #showWork(now: number): void {
    const { group } = this.state;
    const sets = readSets(this.state.sets);
    for (const guest of this.guests) {
      if (guest.member === group.host_id) {
        this.#show(guest, 'work', `${group.revision}`, () =>
          encode({ type: 'grid', grid: describeGrid(this.state, now) }),
        );
      } else {
        this.#show(guest, 'work', `${this.state.sets}`, () =>
          encode({ type: 'tasks', tasks: openTasks(sets, guest.member) }),
        );
      }
    }
  }
}
