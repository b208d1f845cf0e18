/** Draws the SVG on standard input as a PNG on standard output, or names on descriptor 3 the limit that it passed. */
import { writeSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import { fitted } from '../../api/picture-files/index.ts';
import { PICTURE_SIDE } from '../../api/pictures.ts';
import { DRAWING_LIMITS } from './limits.ts';

function giveUp(limit: keyof typeof DRAWING_LIMITS): void {
  writeSync(3, limit);
  // An orderly exit would wait for the renderer's thread.
  process.kill(process.pid, 'SIGKILL');
}

// The processor's time and not the clock's, so that a busy machine refuses no more than an idle one.
const atStart = process.cpuUsage();
const guard = setInterval(() => {
  const { user, system } = process.cpuUsage(atStart);
  if (process.memoryUsage.rss() > DRAWING_LIMITS.megabytes * 1e6) giveUp('megabytes');
  if (user + system > DRAWING_LIMITS.seconds * 1e6) giveUp('seconds');
}, 5).unref();

// Given bytes and no file name, the renderer has nowhere to load anything from. It has no scripting.
const drawing = sharp(await buffer(process.stdin), { failOn: 'error', limitInputPixels: false });
const size = fitted(await drawing.metadata(), PICTURE_SIDE, { enlarge: true });
const png = await drawing
  .resize({ ...size, fit: 'fill' })
  .png({ compressionLevel: 1 })
  .toBuffer();
clearInterval(guard);
process.stdout.write(png);
