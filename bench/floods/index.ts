// One client tries to take the memory of a fresh server with default settings, while another goes on playing.
// It needs Linux, where 127.0.0.2 is a second address of this machine. Options: the names of some floods.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { API_ROOT, createClient } from '../../dist/api/index.js';
import { startServer } from '../../test/support/serve.ts';
import { peakMegabytes } from '../memory.ts';
import { report } from '../report.ts';

const TARGET_MB = 350;
/** A server that grows past this is killed, to spare the machine. */
const CAP_MB = 800;
const HOLD_MS = 4000;
const AT_ONCE = 100;

const get = (path: string, headers = ''): string => `GET ${path} HTTP/1.1\r\nhost: x\r\n${headers}\r\n`;
const halfPost = (path: string, length: number, sent: number, headers = ''): string =>
  `POST ${API_ROOT}${path} HTTP/1.1\r\nhost: x\r\ncontent-type: application/json\r\n` +
  `content-length: ${length}\r\n${headers}\r\n${' '.repeat(sent)}`;
const PADDING = `x-padding: ${'x'.repeat(7900)}\r\n`;
const UPGRADE = `connection: upgrade\r\nupgrade: websocket\r\nsec-websocket-version: 13\r\nsec-websocket-key: ${'A'.repeat(22)}==\r\n`;

/** So many connections each send this text, and never read. */
type Wave = [count: number, text: string];

const floods = (photo: string): Record<string, Wave[]> => ({
  'unread-photos': [[900, get(photo)]],
  'pipelined-photos': [[900, get(photo).repeat(7)]],
  'one-long-pipeline': [[1, get(photo).repeat(50_000)]],
  'half-sent-bodies': [[1500, halfPost('/players', 262_144, 250_000)]],
  'half-sent-photos': [[1500, halfPost('/photos', 1_400_000, 250_000)]],
  'half-sent-small-bodies': [[8000, halfPost('/players', 4096, 4000, PADDING)]],
  'half-sent-headers': [[8000, get('/', PADDING).slice(0, -2)]],
  'idle-live-channels': [[8000, get(`${API_ROOT}/live`, UPGRADE)]],
  'all-at-once': [
    [100, get(photo).repeat(7)],
    [200, halfPost('/players', 262_144, 250_000)],
    [3500, halfPost('/players', 4096, 4000, PADDING)],
    [4000, get('/', PADDING).slice(0, -2)],
  ],
});

async function flood(port: number, waves: Wave[], sockets: Socket[]): Promise<void> {
  for (const [count, text] of waves) {
    const bytes = Buffer.from(text);
    for (let left = count; left > 0; left -= AT_ONCE) {
      const some = Array.from({ length: Math.min(AT_ONCE, left) }, () =>
        connect({ host: '127.0.0.1', port, localAddress: '127.0.0.2' }).on('error', () => {}),
      );
      sockets.push(...some);
      for (const socket of some) socket.write(bytes);
      await Promise.allSettled(some.map((socket) => once(socket, 'connect')));
      await sleep(20);
    }
  }
  await sleep(HOLD_MS);
}

async function measure(name: string): Promise<void> {
  const server = await startServer();
  const watchdog = setInterval(() => peakMegabytes(server.pid) > CAP_MB && server.stop('SIGKILL'), 50);
  const sockets: Socket[] = [];
  try {
    const { token } = await createClient({ server: server.url, fetch }).createPlayer();
    const upload = await fetch(`${server.url}${API_ROOT}/photos`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ data: randomBytes(1_000_000).toString('base64') }),
    });
    const photo = `${API_ROOT}/photos/${((await upload.json()) as { id: string }).id}`;
    const player = createClient({ server: server.url, fetch, token });
    const before = peakMegabytes(server.pid);

    let [isOver, slowestMs] = [false, 0];
    const flooding = flood(Number(new URL(server.url).port), floods(photo)[name]!, sockets).finally(() => {
      isOver = true;
    });
    for (; !isOver; await sleep(500)) {
      const began = performance.now();
      await player.start({ size: '3x3' });
      await player.get(photo.slice(API_ROOT.length));
      slowestMs = Math.max(slowestMs, performance.now() - began);
    }
    await flooding;
    const peak = peakMegabytes(server.pid);
    const measured = `${Math.round(before)} MB, then ${Math.round(peak)} MB; the other waited ${Math.round(slowestMs)} ms at most`;
    report({ what: name, measured, target: `< ${TARGET_MB} MB`, met: peak < TARGET_MB });
  } finally {
    clearInterval(watchdog);
    for (const socket of sockets) socket.destroy();
    await server.stop('SIGKILL');
  }
}

export async function run(names: string[]): Promise<void> {
  const known = Object.keys(floods(''));
  if (names.some((name) => !known.includes(name))) throw new Error(`Choose among ${known.join(', ')}.`);
  if (process.platform !== 'linux') return report({ what: 'floods', measured: 'skipped: this needs Linux' });
  for (const name of names.length > 0 ? names : known) await measure(name);
}
