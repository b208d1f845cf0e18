// The player's own photos, in IndexedDB. Where that is blocked or full they last until the page closes.

import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { askToKeepStorage } from '../../platform/persistence.ts';
import { deletedPhotos } from '../../store/kept/pictures.ts';
import { union } from '../../store/merge.ts';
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

interface PhotoStore extends DBSchema {
  photos: { key: string; value: Photo };
  /** Apart, so that listing the photos does not read megabytes. */
  images: { key: string; value: ArrayBuffer };
}

/** IndexedDB refuses to open a database of a later version, which keeps a newer release's photos safe. */
const VERSION = 1;

const unsaved = new Map<string, { photo: Photo; image: ArrayBuffer }>();

function open(): Promise<IDBPDatabase<PhotoStore>> {
  return openDB<PhotoStore>('shuffle.photos', VERSION, {
    upgrade(store) {
      store.createObjectStore('photos', { keyPath: 'id' });
      store.createObjectStore('images');
    },
  });
}

async function withStore<T>(work: (store: IDBPDatabase<PhotoStore>) => Promise<T>): Promise<T> {
  const store = await open();
  return work(store).finally(() => store.close());
}

export const pictureOf = ({ id, croppedAt }: Photo): OwnPhoto => ({ kind: 'photo', id, croppedAt });

/** Oldest first. */
export async function listPhotos(): Promise<Photo[]> {
  const saved = await withStore((store) => store.getAll('photos')).catch(() => []);
  const all = [...saved.filter(({ id }) => !unsaved.has(id)), ...Array.from(unsaved.values(), ({ photo }) => photo)];
  return all.sort((a, b) => a.addedAt - b.addedAt);
}

/** Resolves to nothing for a photo that was deleted. */
export async function readPhoto(id: string): Promise<{ source: Blob; crop: Crop } | undefined> {
  const { photo, image } =
    unsaved.get(id) ??
    (await withStore(async (store) => ({
      photo: await store.get('photos', id),
      image: await store.get('images', id),
    })));
  return photo && image && { source: new Blob([image], { type: 'image/jpeg' }), crop: photo.crop };
}

/** Resolves to whether the photo will outlast the page. */
export async function savePhoto(photo: Photo, image: ArrayBuffer): Promise<boolean> {
  try {
    await withStore(async (store) => {
      const writing = store.transaction(['photos', 'images'], 'readwrite');
      await Promise.all([
        writing.done,
        writing.objectStore('photos').put(photo),
        writing.objectStore('images').put(image, photo.id),
      ]);
    });
    unsaved.delete(photo.id);
    void askToKeepStorage();
    return true;
  } catch {
    unsaved.set(photo.id, { photo, image });
    return false;
  }
}

export async function deletePhoto(id: string): Promise<void> {
  const wasUnsaved = unsaved.delete(id);
  try {
    await withStore(async (store) => {
      const writing = store.transaction(['photos', 'images'], 'readwrite');
      await Promise.all([
        writing.done,
        writing.objectStore('photos').delete(id),
        writing.objectStore('images').delete(id),
      ]);
    });
  } catch (error) {
    if (!wasUnsaved) throw error;
  }
  deletedPhotos.update((all) => union(all, [id]));
}

/** Takes them off this device only: no copy or sent puzzle hears of a deletion. */
export const forgetAllPhotos = (): Promise<unknown> =>
  withStore((store) => Promise.all([store.clear('photos'), store.clear('images')]));
