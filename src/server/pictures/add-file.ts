import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { parse } from 'node:path';
import { buffer } from 'node:stream/consumers';
import {
  type Dimensions,
  identifyPicture,
  PICTURE_HEAD_BYTES,
  PictureError,
  type PictureFormat,
} from '../../api/picture-files/index.ts';
import type { Database } from '../database/database.ts';
import { findPicture, type PictureEntry, sha256, storePicture } from './catalogue.ts';
import { convertPicture } from './convert.ts';
import type { FoundFile } from './find-files.ts';

export interface Labels {
  readonly category: string;
  /** By default, the file's name. */
  readonly title?: string;
  readonly credit?: string;
}

export type Outcome =
  | ({ readonly kind: 'added'; readonly picture: PictureEntry } & Dimensions)
  | { readonly kind: 'duplicate'; readonly picture: PictureEntry }
  | { readonly kind: 'stray' }
  | { readonly kind: 'refused'; readonly error: unknown };

const PICTURE_EXTENSION = /\.(jpe?g|jfif|png|gif|webp|avif|hei[cf]|svgz?|tiff?|bmp|jxl)$/i;
const ID_LENGTH = 12;

/** Looks at the start first, so that a video among the photos is never read whole. */
async function readPicture(path: string): Promise<{ bytes: Buffer; format: PictureFormat }> {
  const file = await stat(path);
  if (!file.isFile()) throw new PictureError({ code: 'not-a-picture' });
  const format = identifyPicture(await buffer(createReadStream(path, { end: PICTURE_HEAD_BYTES })), file.size);
  return { bytes: await readFile(path), format };
}

/** A file in a folder that neither is nor claims to be a picture, such as a note or a video. */
function isStray({ path, named }: FoundFile, error: unknown): boolean {
  const noPicture = error instanceof PictureError && ['empty', 'not-a-picture'].includes(error.fault.code);
  return noPicture && !named && !PICTURE_EXTENSION.test(path);
}

function titleFrom(path: string): string {
  const { name, base } = parse(path);
  return (
    name
      .replaceAll('_', ' ')
      .replace(/(?<=\p{L})-(?=\p{L})/gu, ' ')
      .trim() || base
  );
}

/** A fault of the file is an outcome. A fault of the database is thrown, because no later file would fare better. */
export async function addFile(database: Database, file: FoundFile, labels: Labels): Promise<Outcome> {
  const refusal = (error: unknown): Outcome => (isStray(file, error) ? { kind: 'stray' } : { kind: 'refused', error });
  const source = file.error ? refusal(file.error) : await readPicture(file.path).catch(refusal);
  if ('kind' in source) return source;

  const sourceHash = sha256(source.bytes);
  const sameFile = await findPicture(database, 'source_hash', sourceHash);
  if (sameFile) return { kind: 'duplicate', picture: sameFile };

  const converted = await convertPicture(source.bytes, source.format).catch(refusal);
  if ('kind' in converted) return converted;

  // The id comes from the pixels, so a copy that differs only in its metadata is a duplicate too.
  const id = sha256(converted.image).slice(0, ID_LENGTH);
  const entry = {
    id,
    category: labels.category,
    title: labels.title ?? titleFrom(file.path),
    credit: labels.credit ?? '',
  };
  const picture = await storePicture(database, { ...entry, ...converted, sourceHash });
  if (picture) return { kind: 'added', picture, width: converted.width, height: converted.height };
  return { kind: 'duplicate', picture: (await findPicture(database, 'id', id)) ?? entry };
}
