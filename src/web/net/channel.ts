// A WebSocket that comes back by itself.
import { BEAT_MS, type ClientMessage, LIVE_PATH, type ServerMessage } from '../../api/friends/index.ts';

const FIRST_WAIT_MS = 300;
const LONGEST_WAIT_MS = 4000;

/** It jumps when the device sleeps or its clock is set. */
const clockGap = (): number => Date.now() - performance.now();

export interface ChannelListener {
  /** The first messages of each connection. */
  greeting(): readonly ClientMessage[];
  heard(message: ServerMessage): void;
  /** After each connection that breaks or fails. */
  lost(): void;
}

export interface Channel {
  /** Dropped while there is no connection, so the greeting must repeat whatever matters. */
  send(message: ClientMessage): void;
  close(): void;
}

export function openChannel(listener: ChannelListener): Channel {
  const address = new URL(`.${LIVE_PATH}`, location.href).href.replace(/^http/, 'ws');
  const listening = new AbortController();
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let heardAt = 0;
  let gapAtConnect = 0;
  /** A new connection brings a snapshot, and with it the server's clock. */
  const mayHaveSlept = (): boolean => Math.abs(clockGap() - gapAtConnect) > 1000;

  function after(ms: number, run: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(run, ms);
  }

  function send(message: ClientMessage): void {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  function hangUp(): void {
    clearTimeout(timer);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = undefined;
  }

  function retry(): void {
    hangUp();
    // The waits differ, so that a class does not come back to a restarted server all at once.
    after(Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** failures++) * (0.5 + Math.random() / 2), connect);
    listener.lost();
  }

  function connect(): void {
    hangUp();
    after(BEAT_MS * 2, retry);
    gapAtConnect = clockGap();
    socket = new WebSocket(address);
    socket.onopen = () => listener.greeting().forEach(send);
    socket.onclose = retry;
    socket.onmessage = ({ data }) => {
      failures = 0;
      heardAt = Date.now();
      after(BEAT_MS * 3, retry);
      if (mayHaveSlept()) connect();
      listener.heard(JSON.parse(data));
    };
  }

  /** A phone that has slept may hold a dead connection, and not know it. */
  function wake(): void {
    if (!document.hidden && (!socket || mayHaveSlept() || Date.now() - heardAt > BEAT_MS * 1.5)) connect();
  }

  addEventListener('online', wake, listening);
  addEventListener('offline', retry, listening);
  document.addEventListener('visibilitychange', wake, listening);
  connect();
  return {
    send,
    close(): void {
      listening.abort();
      hangUp();
    },
  };
}
