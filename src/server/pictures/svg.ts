import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { DRAWING_LIMITS, TooCostly } from './limits.ts';

const PROGRAM = fileURLToPath(new URL('../../../dist/server/pictures/svg-process.js', import.meta.url));

const LIMIT_NAMES: Readonly<Record<string, string>> = {
  megabytes: `${DRAWING_LIMITS.megabytes} MB of memory`,
  seconds: `${DRAWING_LIMITS.seconds} seconds`,
};

/** In a process of its own, because nothing else can stop the renderer once it has begun. */
export async function svgAsPng(bytes: Buffer): Promise<Buffer> {
  const child = spawn(process.execPath, [PROGRAM], { stdio: ['pipe', 'pipe', 'ignore', 'pipe'] });
  // A child that gives up before it has read everything says why by itself.
  child.stdin!.on('error', () => {}).end(bytes);
  const [png, passed, [exitCode]] = await Promise.all([
    buffer(child.stdout!),
    text(child.stdio[3] as Readable),
    once(child, 'exit'),
  ]);
  if (passed)
    throw new TooCostly(`drawing it would take more than the limit of ${LIMIT_NAMES[passed]}; save it as PNG`);
  if (exitCode !== 0) throw new Error('The renderer failed');
  return png;
}
