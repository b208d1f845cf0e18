// The picture that a chat shows for a pasted link. It has no words, so it serves every language and needs no font.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';

const [WIDTH, HEIGHT] = [1200, 630];
const COLOURS = ['#ff8d68', '#ffdd6b', '#3cbfa4', '#a9d6ff', '#ad8cf2'];

/** The digits 1 to 8, as strokes on a tile of 100 units. */
const DIGITS = [
  'M43 38l10-7v36',
  'M39 39c3-12 23-11 22 2-1 9-16 15-22 26h23',
  'M39 35c9-9 29 0 15 12h-5c20-1 13 29-11 17',
  'M56 67V31L37 57h27',
  'M60 31H43l-2 15c28-8 26 32-2 18',
  'M58 32c-21-2-26 35-8 35 16 0 15-27-10-17',
  'M38 31h24L47 67',
  'M50 47c-13 0-13-16 0-16s13 16 0 16c-16 0-16 20 0 20s16-20 0-20',
];

interface Tray {
  readonly picture?: string;
  /** A 3×3 board, row by row. */
  readonly tiles: readonly number[];
  readonly place: string;
}

/** The one in the middle is whole in the square that some chats cut out. */
const TRAYS: readonly Tray[] = [
  { tiles: [1, 2, 3, 4, 0, 6, 7, 5, 8], place: 'translate(200 345) rotate(-11) scale(0.9)' },
  { picture: 'lift-off', tiles: [1, 2, 3, 4, 5, 0, 7, 8, 6], place: 'translate(1000 345) rotate(10) scale(0.9)' },
  { picture: 'jungle-tiger', tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8], place: 'translate(600 308) rotate(-3) scale(1.56)' },
];

const cornerOf = (cell: number): [number, number] => [(cell % 3) * 100, Math.floor(cell / 3) * 100];

const numberTile = (tile: number): string => `
  <rect x="3" y="9" width="94" height="88" rx="17" fill="${COLOURS[Math.floor((tile - 1) / 3)]}" opacity=".7"/>
  <rect x="3" y="3" width="94" height="88" rx="17" fill="${COLOURS[Math.floor((tile - 1) / 3)]}"/>
  <path d="${DIGITS[tile - 1]}" fill="none" stroke="#241d4a" stroke-width="7.5" stroke-linecap="round" stroke-linejoin="round"/>`;

function pictureTile(tile: number, picture: string): string {
  const [x, y] = cornerOf(tile - 1);
  return `<g clip-path="url(#piece)"><use href="#${picture}" x="${-x}" y="${-y}"/></g>`;
}

/** A build of the site alone has no pictures, and shows numbers. */
async function drawTray({ picture, tiles, place }: Tray, folder: string): Promise<string> {
  const file = join(folder, `${picture}.webp`);
  const image = existsSync(file) && (await sharp(file).resize(640).jpeg({ quality: 95 }).toBuffer()).toString('base64');
  const pieces = tiles.map((tile, cell) =>
    tile
      ? `<g transform="translate(${cornerOf(cell)})">${image ? pictureTile(tile, picture!) : numberTile(tile)}</g>`
      : '',
  );
  return `<g transform="${place} translate(-150 -150)">
    ${image ? `<defs><image id="${picture}" width="300" height="300" href="data:image/jpeg;base64,${image}"/></defs>` : ''}
    <rect x="-4" y="14" width="308" height="308" rx="28" fill="#4a2a10" opacity=".4" filter="url(#soft)"/>
    <rect x="-10" y="-5" width="320" height="320" rx="24" fill="#211a4a"/>
    <rect x="-10" y="-10" width="320" height="320" rx="24" fill="#413683"/>
    <rect width="300" height="300" rx="14" fill="#1f1946"/>${pieces.join('')}</g>`;
}

/** Steps of irrational length scatter evenly, and the same way in every build. */
const confetti = (): string[] =>
  Array.from({ length: 70 }, (_, index) => {
    const place = `translate(${((index * 0.7549) % 1) * WIDTH} ${((index * 0.5698) % 1) * HEIGHT}) rotate(${index * 47})`;
    const side = 12 + (index % 3) * 5;
    return `<rect width="${side}" height="${side}" rx="${side / 4}" fill="${COLOURS[index % 5]}" transform="${place}"/>`;
  });

/** A JPEG, drawn with the bundled pictures in `folder`. */
export async function previewCard(folder: string): Promise<Buffer> {
  const trays = await Promise.all(TRAYS.map((tray) => drawTray(tray, folder)));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    <radialGradient id="glow" r=".75"><stop stop-color="#ffd9a3"/><stop offset="1" stop-color="#fff6e9"/></radialGradient>
    <filter id="soft" x="-.2" y="-.2" width="1.4" height="1.4"><feGaussianBlur stdDeviation="9"/></filter>
    <clipPath id="piece"><rect x="1.6" y="1.6" width="96.8" height="96.8" rx="11"/></clipPath>
    <rect width="100%" height="100%" fill="url(#glow)"/>${confetti().join('')}${trays.join('')}</svg>`;
  return sharp(Buffer.from(svg)).jpeg({ quality: 86 }).toBuffer();
}
