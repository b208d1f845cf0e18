import type { Display } from '../../../../api/index.ts';
import type { Size } from '../../../../puzzle/index.ts';
import { size } from './words.ts';

export const pictures = {
  title: 'Pictures',
  display: 'The tiles show',
  displays: { numbers: 'Numbers', picture: 'Picture', both: 'Numbers and Picture' } satisfies Record<Display, string>,
  change: 'Change picture',
  chosen: (title: string) => `The picture is now: ${title}.`,
  finished: (title: string) => `The finished picture: ${title}`,
  enlarge: (title: string) => `Enlarge the finished picture: ${title}`,
  lookAlikes: 'Pieces that look alike carry a small number.',
  replaced: 'Your picture is not available, so here is another.',
  unavailable: 'No picture could be loaded, so the tiles show numbers.',

  category: 'Category',
  all: 'All',
  myPhotos: 'My photos',
  loading: 'Loading…',
  more: 'Show more',
  empty: 'There are no pictures in this category.',
  noPhotos: 'You have no photos here yet.',
  onlyOne: 'This is the only picture in its category.',
  unreachable: 'The pictures could not be loaded. Check your connection.',
  artwork: 'The built-in pictures use Noto Emoji by Google.',
  licence: 'Credit and licence',

  photo: {
    title: 'Your photo',
    numbered: (place: number) => `Your photo ${place}`,
    choose: 'Use your own photo',
    take: 'Take a photo',
    note: 'Or drop or paste a photo. It never leaves this device.',
    opening: 'Opening your photo…',
    cropAgain: (title: string) => `Crop again: ${title}`,
    remove: (title: string) => `Delete: ${title}`,
    removeTitle: 'Delete this photo?',
    removeNote: 'It is removed from the game. The original on your device stays.',
    removeConfirm: 'Delete',
    removed: 'The photo was deleted.',
    notKept: 'This browser could not save the photo, so it will be gone after a reload.',
    failed: 'That did not work. Please try again.',
  },

  crop: {
    title: 'Crop your photo',
    area: 'Your photo in the board’s frame',
    help: 'Drag to move, and pinch or scroll to zoom. Keys: arrows, + and −, R to rotate.',
    zoom: 'Zoom',
    tilt: 'Straighten',
    percent: (share: number) => `${Math.round(share * 100)}%`,
    degrees: (angle: number) => `${angle}°`,
    left: 'Rotate left',
    right: 'Rotate right',
    position: (across: number, down: number, zoom: number, angle: number) =>
      `${Math.round(across * 100)}% across, ${Math.round(down * 100)}% down, zoom ${Math.round(zoom * 100)}%, turned ${angle}°.`,
    blurred: 'With so few pixels it will look blurred.',
    use: 'Use this photo',
  },

  refused: {
    file: (name: string, cause: string) => `“${name}” cannot be used. ${cause}`,
    empty: 'The file is empty.',
    notAPicture: 'It is not a picture. Try a JPEG, PNG, WebP, AVIF, GIF, HEIC or SVG file.',
    truncated: 'The file is cut short. Copy or download it again.',
    damaged: (format: string) => `The ${format} file is damaged.`,
    unsupported: (format: string) => `This browser cannot open ${format} files. Save it as a JPEG or PNG.`,
    tooManyBytes: (megabytes: number, limit: number) =>
      `It is too large: ${megabytes} MB, and the limit is ${limit} MB.`,
    tooManyPixels: (pixels: Size, limit: number) =>
      `It is too large: ${size(pixels)} pixels, and the limit is ${limit} megapixels.`,
    tooSmall: (pixels: Size, least: number) =>
      `It is too small: ${size(pixels)} pixels, and each side needs at least ${least}.`,
    noDecoder: 'Opening a HEIC photo needs a connection the first time. Connect and reload.',
    unreadable: 'The file could not be read.',
  },
};
