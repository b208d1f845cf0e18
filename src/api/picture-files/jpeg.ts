import { textAt, viewOf } from './bytes.ts';
import type { Dimensions } from './limits.ts';

const [START_OF_SCAN, END_OF_IMAGE, QUANTISATION, APP2, COMMENT] = [0xda, 0xd9, 0xdb, 0xe2, 0xfe];
const PROFILE_LABEL = 'ICC_PROFILE\0';

interface Segment {
  readonly marker: number;
  readonly start: number;
  readonly end: number;
}

/** The segments up to and including the first scan's header. An embedded thumbnail is stepped over. */
function headerSegments(bytes: Uint8Array): Segment[] {
  const view = viewOf(bytes);
  const segments: Segment[] = [];
  for (let start = 2; segments.at(-1)?.marker !== START_OF_SCAN; ) {
    const marker = view.getUint8(start + 1);
    // Some cameras pad between segments.
    if (bytes[start] !== 0xff || marker === 0xff || marker === 0) start++;
    else {
      const end = start + 2 + view.getUint16(start + 2);
      segments.push({ marker, start, end });
      start = end;
    }
  }
  return segments;
}

const isFrameHeader = ({ marker }: Segment): boolean => marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);

const holdsProfile = (jpeg: Uint8Array, { start }: Segment): boolean =>
  textAt(jpeg, start + 4, PROFILE_LABEL.length) === PROFILE_LABEL;

export function measureJpeg(bytes: Uint8Array): Dimensions | undefined {
  const segments = headerSegments(bytes);
  // Phones append video and depth maps, so the end marker need not be the last thing in the file.
  let end = bytes.lastIndexOf(END_OF_IMAGE);
  while (end > 0 && bytes[end - 1] !== 0xff) end = bytes.lastIndexOf(END_OF_IMAGE, end - 1);
  if (end < segments.at(-1)!.end) throw new RangeError('The file ends early');
  const frame = segments.find(isFrameHeader);
  const view = viewOf(bytes);
  return frame && { width: view.getUint16(frame.start + 7), height: view.getUint16(frame.start + 5) };
}

/** The parts of a JPEG that has the same pixel values, labelled with another ICC colour profile. */
export function relabelJpeg<Memory extends ArrayBufferLike>(
  jpeg: Uint8Array<Memory>,
  profile: Uint8Array | undefined,
): Uint8Array<Memory | ArrayBuffer>[] {
  const length = 2 + PROFILE_LABEL.length + 2 + (profile?.length ?? 0);
  if (!profile || length > 0xffff) return [jpeg];
  const label = Array.from(PROFILE_LABEL, (character) => character.charCodeAt(0));
  const segments = headerSegments(jpeg);
  const others = segments.filter((segment) => !holdsProfile(jpeg, segment));
  return [
    Uint8Array.from([0xff, 0xd8, 0xff, APP2, length >> 8, length & 0xff, ...label, 1, 1, ...profile]),
    ...others.map(({ start, end }) => jpeg.subarray(start, end)),
    jpeg.subarray(segments.at(-1)!.end),
  ];
}

/** The ICC profile of a CMYK JPEG, joined from its segments. Any other JPEG has none. */
export function inkProfile(jpeg: Uint8Array): Uint8Array | undefined {
  const segments = headerSegments(jpeg);
  const frame = segments.find(isFrameHeader);
  if (!frame || jpeg[frame.start + 9] !== 4) return undefined;
  const parts = segments.filter((segment) => holdsProfile(jpeg, segment));
  const bytes = parts.flatMap(({ start, end }) => [...jpeg.subarray(start + 6 + PROFILE_LABEL.length, end)]);
  return bytes.length > 0 ? Uint8Array.from(bytes) : undefined;
}

/**
 * The parts of a CMYK JPEG without its profile, in which some channels (0 to 3) decode as 128 everywhere because
 * they are quantised by zeros. Gives nothing if all four of the file's table slots are in use.
 */
export function withFlatInks(
  jpeg: Uint8Array<ArrayBuffer>,
  channels: readonly number[],
): Uint8Array<ArrayBuffer>[] | undefined {
  const segments = headerSegments(jpeg);
  const tableOf = (channel: number): number => segments.find(isFrameHeader)!.start + 12 + 3 * channel;
  const slots = [0, 1, 2, 3];
  const free = slots.findLast((slot) => slots.every((channel) => jpeg[tableOf(channel)] !== slot));
  if (free === undefined) return undefined;
  const header = jpeg.slice(0, segments.at(-1)!.start);
  for (const channel of channels) header[tableOf(channel)] = free;
  // As a comment, the profile is passed over.
  for (const segment of segments) if (holdsProfile(jpeg, segment)) header[segment.start + 1] = COMMENT;
  return [
    header,
    Uint8Array.from([0xff, QUANTISATION, 0, 67, free, ...new Uint8Array(64)]),
    jpeg.subarray(header.length),
  ];
}
