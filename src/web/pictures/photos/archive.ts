// Own photos as backups and copies hold them: a part for each photo, with its JPEGs in base64.
import { base64 } from '@scure/base';
import * as z from 'zod/mini';
import type { Archive } from '../../store/archive.ts';
import { deletedPhotos } from '../../store/kept/pictures.ts';
import { greater } from '../../store/merge.ts';
import { deletePhoto, listPhotos, type Photo, readPhoto, savePhoto } from './store.ts';

/** Every JPEG begins with the same three bytes. */
const jpeg = z.base64().check(z.startsWith('/9j/'));

const writtenPhoto = z.object({
  id: z.string(),
  addedAt: z.number(),
  croppedAt: z.number(),
  crop: z.object({ x: z.number(), y: z.number(), zoom: z.number().check(z.gte(1)), turns: z.int(), tilt: z.number() }),
  thumbnail: jpeg,
  image: jpeg,
});

const schema = z.array(z.union([writtenPhoto, z.object({ id: z.string(), deleted: z.literal(true) })]));

type Written = z.infer<typeof schema>;

const toText = (bytes: ArrayBuffer): string => base64.encode(new Uint8Array(bytes));
const toBytes = (text: string): ArrayBuffer => new Uint8Array(base64.decode(text)).buffer;

async function write(photo: Photo): Promise<Written> {
  const image = await (await readPhoto(photo.id))?.source.arrayBuffer();
  return image ? [{ ...photo, thumbnail: toText(photo.thumbnail), image: toText(image) }] : [];
}

/** The latest crop wins. */
function replaces({ croppedAt, crop }: Pick<Photo, 'croppedAt' | 'crop'>, here: Photo | undefined): boolean {
  const own = here && { croppedAt: here.croppedAt, crop: here.crop };
  return !own || greater(own, { croppedAt, crop }, (a, b) => a.croppedAt - b.croppedAt) !== own;
}

export const photoArchive: Archive<Written> = {
  key: 'photos',
  index: async () => ({
    ...Object.fromEntries((await listPhotos()).map(({ id, croppedAt }) => [id, `${croppedAt}`])),
    ...Object.fromEntries(deletedPhotos.value.map((id) => [id, 'deleted'])),
  }),
  async read(_slot, part) {
    const isWanted = ({ id }: { id: string }): boolean => part === undefined || id === part;
    const kept = await Promise.all((await listPhotos()).filter(isWanted).map(write));
    return [...kept.flat(), ...deletedPhotos.value.map((id) => ({ id, deleted: true as const })).filter(isWanted)];
  },
  check: async (data) => schema.parse(data),
  count: (data) => data.filter((each) => 'image' in each).length,
  async merge(_slot, incoming) {
    const here = new Map((await listPhotos()).map((photo) => [photo.id, photo]));
    let whole = true;
    for (const each of incoming.filter(({ id }) => !deletedPhotos.value.includes(id))) {
      if ('deleted' in each) await deletePhoto(each.id);
      else if (replaces(each, here.get(each.id))) {
        const { image, thumbnail, ...rest } = each;
        whole = (await savePhoto({ ...rest, thumbnail: toBytes(thumbnail) }, toBytes(image))) && whole;
      }
    }
    return whole;
  },
  // The photos are the browser's, and stay for the others who play here.
  erase: async () => {},
};
