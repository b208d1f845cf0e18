import crc32 from 'crc-32';
import { textAt, viewOf } from './bytes.ts';
import type { Dimensions } from './limits.ts';

/** The kind of each chunk, and where its body starts. */
function listChunks(bytes: Uint8Array): [kind: string, body: number][] {
  const view = viewOf(bytes);
  const found: [string, number][] = [];
  for (let start = 8; found.at(-1)?.[0] !== 'IEND'; start += 12 + view.getUint32(start))
    found.push([textAt(bytes, start + 4, 4), start + 8]);
  return found;
}

const chunks = (bytes: Uint8Array): Map<string, number> => new Map(listChunks(bytes));

/** Whether a chunk that the pixels depend on fails its checksum. */
export function isPngGarbled(bytes: Uint8Array): boolean {
  const view = viewOf(bytes);
  return listChunks(bytes).some(([kind, body]) => {
    if (!['IHDR', 'PLTE', 'IDAT'].includes(kind)) return false;
    const end = body + view.getUint32(body - 8);
    return crc32.buf(bytes.subarray(body - 4, end)) !== view.getInt32(end);
  });
}

export function measurePng(bytes: Uint8Array): Dimensions | undefined {
  const header = chunks(bytes).get('IHDR');
  return header ? { width: viewOf(bytes).getUint32(header), height: viewOf(bytes).getUint32(header + 4) } : undefined;
}

/** The gamma that the values were encoded with, unless a colour profile overrules it. */
export function pngGamma(bytes: Uint8Array): number | undefined {
  const bodies = chunks(bytes);
  const at = bodies.get('gAMA');
  return at && !bodies.has('iCCP') && !bodies.has('sRGB') ? viewOf(bytes).getUint32(at) / 100_000 : undefined;
}
