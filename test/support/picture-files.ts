import { crc32 } from 'node:zlib';
import sharp from 'sharp';

/** The test card's quarters when it is upright: top left, top right, bottom left, bottom right. */
export const QUARTERS = [
  [220, 40, 40],
  [40, 170, 70],
  [50, 80, 200],
  [240, 200, 40],
];
/** The nearest that printing inks come to them, by Little CMS. */
const PRINTED = [
  [215, 41, 34],
  [51, 149, 63],
  [41, 81, 136],
  [238, 196, 5],
];
const WHITE = [255, 255, 255];

function cardSvg(width, height, { quarters = 4, extra = '' } = {}) {
  const rects = QUARTERS.slice(0, quarters).map(
    (rgb, index) => `<rect x="${(index % 2) * 3}" y="${(index >> 1) * 2}" width="3" height="2" fill="rgb(${rgb})"/>`,
  );
  const size = width ? `width="${width}" height="${height}" preserveAspectRatio="none"` : '';
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 6 4">${rects.join('')}${extra}</svg>`,
  );
}

export const card = (width = 300, height = 200, options = {}) => sharp(cardSvg(width, height, options));

/** The card as a camera would store it under an EXIF orientation. */
async function storedAs(orientation) {
  // Each orientation undoes itself, except the two quarter turns, which undo each other.
  const inverse = { 6: 8, 8: 6 }[orientation] ?? orientation;
  const tagged = await card().withMetadata({ orientation: inverse }).png().toBuffer();
  const turned = await sharp(tagged).autoOrient().toBuffer();
  return sharp(turned).withMetadata({ orientation }).jpeg({ quality: 95 }).toBuffer();
}

/** Display P3 at 16 bits, as in an iPhone's screenshots. */
async function withProfileOf16Bits() {
  const wide = await card().withIccProfile('p3').png().toBuffer();
  return sharp(wide).keepIccProfile().toColourspace('rgb16').png().toBuffer();
}

/** A PNG whose gAMA chunk says that its values are proportional to light. */
async function inLinearLight() {
  const { data, info } = await card().raw().toBuffer({ resolveWithObject: true });
  const png = await sharp(
    data.map((value) => Math.round(255 * (value / 255) ** 2.2)),
    { raw: info },
  )
    .png()
    .toBuffer();
  const chunk = Buffer.from('\0\0\0\x04gAMA\0\x01\x86\xa0\0\0\0\0', 'latin1');
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 12)), 12);
  return Buffer.concat([png.subarray(0, 33), chunk, png.subarray(33)]);
}

/** The card at 96×64 in Display P3, as an iPhone stores colours. sharp cannot write HEIC; this came from heif-enc. */
export const HEIC = Buffer.from(
  `AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAy9tZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAAAA5waXRtAAAA
  AAABAAAAImlsb2MAAAAAREAAAQABAAAAAANTAAEAAAAAAAAAtAAAACNpaW5mAAAAAAABAAAAFWluZmUCAAAAAAEAAGh2YzEAAAACr2lwcnAAAAKQ
  aXBjbwAAAHhodmNDAQNwAAAAAAAAAAAAHvAA/P34+AAADwMgAAEAGEABDAH//wNwAAADAJAAAAMAAAMAHroCQCEAAQArQgEBA3AAAAMAkAAAAwAA
  AwAeoDCBBZbqSSmubgQEDAgAAAMACAAAAwAIQCIAAQAHRAHBcrAiQAAAABRpc3BlAAAAAAAAAGAAAABAAAAB7GNvbHJwcm9mAAAB4GxjbXMEIAAA
  bW50clJHQiBYWVogB+IAAwAUAAkADgAdYWNzcE1TRlQAAAAAc2F3c2N0cmwAAAAAAAAAAAAAAAAAAPbWAAEAAAAA0y1oYW5kguKocouKP/clPrmS
  7iTWrgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAKZGVzYwAAAPwAAAAkY3BydAAAASAAAAAid3RwdAAAAUQAAAAUY2hhZAAAAVgAAAAs
  clhZWgAAAYQAAAAUZ1hZWgAAAZgAAAAUYlhZWgAAAawAAAAUclRSQwAAAcAAAAAgZ1RSQwAAAcAAAAAgYlRSQwAAAcAAAAAgbWx1YwAAAAAAAAAB
  AAAADGVuVVMAAAAIAAAAHABzAFAAMwBDbWx1YwAAAAAAAAABAAAADGVuVVMAAAAGAAAAHABDAEMAMAAAWFlaIAAAAAAAAPbWAAEAAAAA0y1zZjMy
  AAAAAAABDEIAAAXe///zJQAAB5MAAP2Q///7of///k4AAAOaAADAFFhZWiAAAAAAAACD3wAAPb8AAAAAWFlaIAAAAAAAAEq/AACxNwAACrVYWVog
  AAAAAAAAKDgAABEKAADIeHBhcmEAAAAAAAMAAAACZmkAAPKnAAANWQAAE9AAAApbAAAAEHBpeGkAAAAAAwgICAAAABdpcG1hAAAAAAAAAAEAAQSB
  AoOEAAAAvG1kYXQAAACwKAGvDuDnG4GA5Ov8H2v//mSHkP3pLdFX72f9Lv//9qAzzscXsvvz16k580d2X1xWWpqxIoeTS7GggFos9HQ1XGbaDh/v
  6XCCW2MM8gDZP+rgcL/Gve//zJqzgt51490HhjNp0dvlstQ/yHk7CP5W63/DSlPt7u63AnQRr1eTapqF96u2x2x6B/15+IfbyuHP/sPyv+gtsMi3
  mxPg+xmJWRtfq/20yKZhB7tAZ5/tbOc=`,
  'base64',
);

/** An SVG that tries to run a script and to load `address` in every way that it can. */
export function nosySvg(address) {
  const extra = `<script>fetch('${address}')</script><style>@import url('${address}');</style>
    <image href="${address}" width="6" height="4" preserveAspectRatio="none" onload="fetch('${address}')"/>`;
  return cardSvg(300, 200, { extra });
}

/** Files that must each come out as the upright card: `[name, bytes, quarters]`. */
export async function goodFiles() {
  const seeThrough = () => card(300, 200, { quarters: 3 });
  const inInks = () => card().withIccProfile('cmyk').toColourspace('cmyk');
  const onWhite = [...QUARTERS.slice(0, 3), WHITE];
  const preamble = Buffer.from('\ufeff<?xml version="1.0"?>\r\n<!-- <b>a licence</b> -->\r\n');
  const files = [
    ...[1, 2, 3, 4, 5, 6, 7, 8].map((orientation) => [`exif-${orientation}.jpg`, storedAs(orientation)]),
    ['progressive.JPEG', card().jpeg({ progressive: true }).toBuffer()],
    ['cmyk.jpg', inInks().jpeg().toBuffer(), PRINTED],
    ['cmyk-progressive.jpg', inInks().jpeg({ progressive: true }).toBuffer(), PRINTED],
    ['wide-gamut.jpg', card().withIccProfile('p3').jpeg().toBuffer()],
    ['motion-photo.jpg', Buffer.concat([await card().jpeg().toBuffer(), Buffer.alloc(5000, 'video')])],
    ['palette.png', card().png({ palette: true }).toBuffer()],
    ['16-bit.png', card().toColourspace('rgb16').png({ progressive: true }).toBuffer()],
    ['16-bit-wide-gamut.png', withProfileOf16Bits()],
    ['linear-light.png', inLinearLight()],
    ['grey.png', card().linear(0, 90).toColourspace('b-w').png().toBuffer(), Array(4).fill([90, 90, 90])],
    ['transparent.png', seeThrough().png().toBuffer(), onWhite],
    ['lossy.webp', card().removeAlpha().webp().toBuffer()],
    ['lossless.webp', card().webp({ lossless: true }).toBuffer()],
    ['transparent.webp', seeThrough().webp().toBuffer(), onWhite],
    ['card.avif', card().avif({ effort: 0 }).toBuffer()],
    ['card.gif', card().gif().toBuffer()],
    ['really-a-png.jpg', card().png().toBuffer()],
    ['no-extension', card().jpeg().toBuffer()],
    ['IMG_0001.HEIC', HEIC],
    ['sized.svg', cardSvg(12, 8)],
    ['vast.svg', cardSvg(60_000, 40_000)],
    ['viewbox-only.txt', Buffer.concat([preamble, cardSvg()])],
  ];
  return Promise.all(files.map(async ([name, bytes, quarters = QUARTERS]) => [name, await bytes, quarters]));
}

export async function pngClaiming(width, height) {
  const png = await card().png().toBuffer();
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

/** Files that must each be refused: `[name, bytes, what the message says]`. */
export async function badFiles() {
  const cut = (bytes) => bytes.subarray(0, Math.floor(bytes.length * 0.9));
  const garbled = (await card().png().toBuffer()).fill(7, 70, 200);
  return [
    ['empty.jpg', Buffer.alloc(0), /empty/],
    ['page.jpg', Buffer.from('<!doctype html><html><svg></svg></html>'), /not a picture/],
    ['cut.jpg', cut(await card().jpeg().toBuffer()), /truncated|cut short/],
    ['cut.png', cut(await card().png().toBuffer()), /truncated|cut short/],
    ['cut.heic', cut(HEIC), /truncated|cut short/],
    ['garbled.png', garbled, /damaged/],
    ['garbled.heic', Buffer.from(HEIC).fill(0, HEIC.indexOf('mdat') + 4), /damaged/],
    ['broken.svg', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"><g></svg>'), /damaged/],
    ['tiny.png', await card(30, 20).png().toBuffer(), /too small.*30.20/],
    ['bomb.png', await pngClaiming(30_000, 30_000), /too large.*120 megapixels/],
  ];
}

/** The largest error in any channel at the middles of an image's quarters. */
export async function colourError(image, quarters = QUARTERS) {
  const pixels = await sharp(image).resize(10, 10, { fit: 'fill', kernel: 'nearest' }).removeAlpha().raw().toBuffer();
  const middles = [22, 27, 72, 77];
  return Math.max(
    ...quarters.flatMap((rgb, index) =>
      rgb.map((value, channel) => Math.abs(value - pixels[middles[index] * 3 + channel])),
    ),
  );
}
