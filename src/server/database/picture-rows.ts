export interface PictureTables {
  pictures: {
    id: string;
    /** The order of adding, which is the order in the gallery. */
    position: number;
    title: string;
    category: string;
    category_key: string;
    credit: string;
    /** SHA-256 of the file as it was given, so that a second run skips it without decoding it. */
    source_hash: string;
    /** Both WebP. */
    thumbnail: Uint8Array;
    image: Uint8Array;
  };
  /** Every bundled picture ever put in, so that one that was removed is not put in again. */
  seeded_pictures: { id: string };
}
