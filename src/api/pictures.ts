/** The shorter side of a gallery thumbnail, in pixels. */
export const THUMBNAIL_SIDE = 320;

/** The file that lists the bundled pictures, which lie beside it. */
export const PICTURE_MANIFEST = 'index.json';

export interface BundledPicture {
  readonly id: string;
  readonly title: string;
  readonly category: string;
  readonly credit: string;
  readonly file: string;
  readonly thumbnail: string;
}

export interface PictureManifest {
  readonly version: 1;
  /** Of the sources, so that the build can tell when there is nothing to do. */
  readonly fingerprint: string;
  readonly pictures: readonly BundledPicture[];
}
