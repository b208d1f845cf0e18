/** The shorter side of a picture: enough for a board of 768 CSS pixels on a 2× screen, or 512 on a 3× one. */
export const PICTURE_SIDE = 1536;
/** The side of a gallery thumbnail, which is square. */
export const THUMBNAIL_SIDE = 320;
/** The credit of a bundled picture that has nobody else's art in it. */
export const OWN_CREDIT = 'Shuffle';

/** The file that lists the bundled pictures, which lie beside it. */
export const PICTURE_MANIFEST = 'index.json';

/** A circle round a scene's main figure, in shares of the picture's side. */
export interface Figure {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

export interface BundledPicture {
  readonly id: string;
  readonly title: string;
  readonly category: string;
  readonly credit: string;
  readonly file: string;
  readonly thumbnail: string;
  readonly figure: Figure;
  /** Of the drawing, so that the build can tell when there is nothing to do. */
  readonly fingerprint: string;
}

export interface PictureManifest {
  readonly version: 1;
  readonly pictures: readonly BundledPicture[];
}

export interface Picture {
  readonly id: string;
  readonly title: string;
  readonly category: string;
  /** Empty when none was given. */
  readonly credit: string;
  /** From the server's root. */
  readonly url: string;
  readonly thumbnailUrl: string;
}

export interface PicturePage {
  readonly pictures: readonly Picture[];
  /** Over all pages. */
  readonly total: number;
}

export interface PictureCategories {
  readonly categories: readonly { readonly name: string; readonly count: number }[];
  /** The bundled pictures that the operator removed, so that a browser leaves them out offline too. */
  readonly removed: readonly string[];
}

/** One line of text with single spaces, in the composed form that keyboards type. */
export const tidyLabel = (text: string): string => text.normalize('NFC').replace(/\s+/g, ' ').trim();

/** Names with the same key are one category. Going through upper case makes "Straße" match "STRASSE". */
export const categoryKey = (name: string): string => tidyLabel(name).toLowerCase().toUpperCase().toLowerCase();
