// The player's own photos, in IndexedDB. Where that is blocked or full they last until the page closes.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { OwnPhoto } from '../choice.ts';
import type { Crop } from '../cutting/crop.ts';

export interface Photo {
  readonly id: string;
  readonly addedAt: number;
  readonly croppedAt: number;
  readonly crop: Crop;
  /** A JPEG, as is the image. Not a Blob, which Safari will not store in a private window. */
  readonly thumbnail: ArrayBuffer;
}

interface Album extends DBSchema {
  photos: { key: string; value: Photo };
  /** Apart, so that listing the photos does not read megabytes. */
  images: { key: string; value: ArrayBuffer };
}

/** IndexedDB refuses to open a database of a later version, which keeps a newer release's photos safe. */
const VERSION = 1;

const unsaved = new Map<string, { photo: Photo; image: ArrayBuffer }>();

function open(): Promise<IDBPDatabase<Album>> {
  return openDB<Album>('shuffle.photos', VERSION, {
    upgrade(album) {
      album.createObjectStore('photos', { keyPath: 'id' });
      album.createObjectStore('images');
    },
  });
}

async function withAlbum<T>(work: (album: IDBPDatabase<Album>) => Promise<T>): Promise<T> {
  const album = await open();
  return work(album).finally(() => album.close());
}

export const pictureOf = ({ id, croppedAt }: Photo): OwnPhoto => ({ kind: 'photo', id, croppedAt });

/** Oldest first. */
export async function listPhotos(): Promise<Photo[]> {
  const saved = await withAlbum((album) => album.getAll('photos')).catch(() => []);
  const all = [...saved.filter(({ id }) => !unsaved.has(id)), ...Array.from(unsaved.values(), ({ photo }) => photo)];
  return all.sort((a, b) => a.addedAt - b.addedAt);
}

export async function readPhoto(id: string): Promise<{ source: Blob; crop: Crop }> {
  const { photo, image } =
    unsaved.get(id) ??
    (await withAlbum(async (album) => ({
      photo: await album.get('photos', id),
      image: await album.get('images', id),
    })));
  if (!photo || !image) throw new Error('The photo is gone');
  return { source: new Blob([image], { type: 'image/jpeg' }), crop: photo.crop };
}

/** Resolves to whether the photo will outlast the page. */
export async function savePhoto(photo: Photo, image: ArrayBuffer): Promise<boolean> {
  try {
    await withAlbum(async (album) => {
      const writing = album.transaction(['photos', 'images'], 'readwrite');
      await Promise.all([
        writing.done,
        writing.objectStore('photos').put(photo),
        writing.objectStore('images').put(image, photo.id),
      ]);
    });
    unsaved.delete(photo.id);
    return true;
  } catch {
    unsaved.set(photo.id, { photo, image });
    return false;
  }
}

export async function deletePhoto(id: string): Promise<void> {
  const wasUnsaved = unsaved.delete(id);
  try {
    await withAlbum(async (album) => {
      const writing = album.transaction(['photos', 'images'], 'readwrite');
      await Promise.all([
        writing.done,
        writing.objectStore('photos').delete(id),
        writing.objectStore('images').delete(id),
      ]);
    });
  } catch (error) {
    if (!wasUnsaved) throw error;
  }
}
