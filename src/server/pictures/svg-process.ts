/** Draws the SVG on standard input as a PNG on standard output, or names on descriptor 3 the limit that it passed. */
import { writeSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import { fitted } from '../../api/picture-files/index.ts';
import { PICTURE_SIDE } from '../../api/pictures.ts';
import { DRAWING_LIMITS } from './limits.ts';

/** A sketch has a sixteenth of the pixels. If even that is slow, there is no need to wait for the whole limit. */
const SKETCH_SIDE = PICTURE_SIDE / 4;
const SKETCH_SHARE = DRAWING_LIMITS.seconds / 16;
const SKETCH_SECONDS = 3;
const SPECK_SIDE = 32;
/** How much longer the same work may take on another try. */
const SLACK = 1.5;

function giveUp(limit: keyof typeof DRAWING_LIMITS): void {
  writeSync(3, limit);
  // An orderly exit would wait for the renderer's thread.
  process.kill(process.pid, 'SIGKILL');
}

/** The processor's time and not the clock's, so that a busy machine refuses no more than an idle one. */
function secondsUsed(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const began = secondsUsed();
const deadline = began + DRAWING_LIMITS.seconds;
let sketchDeadline = Infinity;
const guard = setInterval(() => {
  if (process.memoryUsage.rss() > DRAWING_LIMITS.megabytes * 1e6) giveUp('megabytes');
  if (secondsUsed() > Math.min(deadline, sketchDeadline)) giveUp('seconds');
}, 5).unref();

sharp.cache(false);
// Given bytes and no file name, the renderer has nowhere to load anything from. It has no scripting.
const drawing = sharp(await buffer(process.stdin), { failOn: 'error', limitInputPixels: false });
const shape = await drawing.metadata();
const parsingSeconds = secondsUsed() - began;

function draw(side: number): Promise<Buffer> {
  const size = fitted(shape, side, { enlarge: true });
  return drawing
    .clone()
    .resize({ ...size, fit: 'fill' })
    .png({ compressionLevel: 1 })
    .toBuffer();
}

async function secondsToDraw(side: number): Promise<number> {
  const from = secondsUsed();
  await draw(side);
  return secondsUsed() - from;
}

// The renderer parses the file anew for each drawing, once to measure and once to scale.
sketchDeadline = secondsUsed() + 2 * parsingSeconds + SKETCH_SECONDS;
const sketchSeconds = await secondsToDraw(SKETCH_SIDE);
sketchDeadline = Infinity;
// A speck costs only what does not grow with the pixels, such as parsing and unpacking a photo.
if (sketchSeconds > SKETCH_SHARE && sketchSeconds - SLACK * (await secondsToDraw(SPECK_SIDE)) > SKETCH_SHARE) {
  giveUp('seconds');
}
const png = await draw(PICTURE_SIDE);
clearInterval(guard);
process.stdout.write(png);
