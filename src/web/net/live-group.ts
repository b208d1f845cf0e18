// One group as it is at this moment.
import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import {
  type ClientMessage,
  type Farewell,
  groupsOn,
  type Progress,
  type ServerMessage,
  type Snapshot,
  TOUCH_MS,
} from '../../api/friends/index.ts';
import { ApiError } from '../../api/index.ts';
import { now } from '../platform/now.ts';
import { type Channel, openChannel } from './channel.ts';
import { ownToken, ranked } from './ranking.ts';

export interface LiveGroup {
  /** Missing until the server has first answered. It stays while the connection is lost. */
  readonly snapshot: ReadonlySignal<Snapshot | undefined>;
  /** By member, in the latest race. It is apart from the snapshot, so that it draws little. */
  readonly progress: ReadonlySignal<ReadonlyMap<string, Progress>>;
  /** The connection has broken, and is being tried again. */
  readonly lost: ReadonlySignal<boolean>;
  /** Once set, nothing more will come. */
  readonly farewell: ReadonlySignal<Farewell | undefined>;
  /** When the latest race starts or started, by `now`. */
  startsAt(): number;
  report(race: string, done: number, moves: number): void;
  watch(watching: boolean): void;
  /** Connects until the returned function is called. */
  open(): () => void;
}

function liveGroup(group: string, token: string | undefined, onMessage: (message: ServerMessage) => void): LiveGroup {
  const snapshot = signal<Snapshot | undefined>(undefined);
  const progress = signal<ReadonlyMap<string, Progress>>(new Map());
  const lost = signal(false);
  const farewell = signal<Farewell | undefined>(token ? undefined : 'unauthorized');
  let channel: Channel | undefined;
  let watching = false;
  let reported: ClientMessage[] = [];
  let startsAt = 0;
  let touchedAt = -TOUCH_MS;

  function note(entries: readonly Progress[], earlier: Iterable<[string, Progress]> = []): void {
    progress.value = new Map([...earlier, ...entries.map((entry) => [entry.member, entry] as const)]);
  }

  function take(next: Snapshot): void {
    const { race } = next.group;
    const isSameRace = race?.id === snapshot.peek()?.group.race?.id;
    // A message can only be late, so the earliest reckoning is the truest.
    if (race) startsAt = Math.min(now() + race.startsInMs, isSameRace ? startsAt : Number.POSITIVE_INFINITY);
    // A restarted server has forgotten how far everyone was, until they say it again.
    note(next.progress, isSameRace ? progress.peek() : []);
    snapshot.value = next;
  }

  function close(): void {
    channel?.close();
    channel = undefined;
  }

  /** The server keeps nobody waiting for a member who has walked away. */
  function touched(): void {
    if (performance.now() - touchedAt < TOUCH_MS) return;
    touchedAt = performance.now();
    channel?.send({ type: 'touch' });
  }

  function part(why: Farewell): void {
    close();
    farewell.value = why;
  }

  function heard(message: ServerMessage): void {
    batch(() => {
      lost.value = false;
      if (message.type === 'group') take(message);
      if (message.type === 'bye') part(message.why);
      if (message.type === 'progress' && message.race === snapshot.peek()?.group.race?.id)
        note(message.progress, progress.peek());
    });
    onMessage(message);
  }

  /** Some proxies pass no WebSockets. Races still work through them, though without the others' progress. */
  async function ask(): Promise<void> {
    lost.value = true;
    try {
      const answer = await groupsOn(ranked.line(token)).get(group);
      const { online = [answer.host, answer.you], watching = [] } = snapshot.peek() ?? {};
      if (lost.peek()) batch(() => take({ type: 'group', group: answer, online, watching, idle: [], progress: [] }));
      if (answer.race?.board === null) setTimeout(() => channel && lost.peek() && ask(), answer.race.startsInMs);
    } catch (error) {
      if (error instanceof ApiError && error.code === 'unknown-group') part('removed');
    }
  }

  return {
    snapshot,
    progress,
    lost,
    farewell,
    startsAt: () => startsAt,
    report(race, done, moves): void {
      reported = [{ type: 'progress', race, done, moves }];
      channel?.send(reported[0]!);
      const { you, race: latest } = snapshot.peek()!.group;
      if (race === latest?.id) note([{ member: you, done, moves }], progress.peek());
    },
    watch(wanted): void {
      if (wanted === watching) return;
      watching = wanted;
      channel?.send({ type: 'watch', watching });
    },
    open(): () => void {
      const listening = new AbortController();
      // A screen reader may send a click and nothing else.
      for (const type of ['keydown', 'pointerdown', 'pointermove', 'click']) addEventListener(type, touched, listening);
      if (token) {
        const greeting = (): ClientMessage[] => [{ type: 'hello', token, group, watching }, ...reported];
        channel = openChannel({ greeting, heard, lost: ask });
      }
      return () => {
        listening.abort();
        close();
      };
    },
  };
}

/** Stays connected while the calling component is on the page. One who is `watching` does not hold a race open. */
export function useLiveGroup(id: string, watching: boolean, onMessage?: (message: ServerMessage) => void): LiveGroup {
  const listener = useRef(onMessage);
  listener.current = onMessage;
  const token = ownToken.value;
  const live = useMemo(() => liveGroup(id, token, (message) => listener.current?.(message)), [id, token]);
  useLayoutEffect(() => live.watch(watching), [live, watching]);
  useLayoutEffect(live.open, [live]);
  return live;
}
