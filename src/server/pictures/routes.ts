import { z } from 'zod';
import { ApiError } from '../../api/index.ts';
import { paging, picture } from '../../api/schemas.ts';
import type { Api, Context } from '../http/context.ts';
import { countPictures, listCategories, listPictures, randomPicture, readImage, withAddresses } from './catalogue.ts';

const category = z.string().max(200).optional().describe('In any letter case; all categories if left out');
const categories = z.object({
  categories: z.array(z.object({ name: z.string(), count: z.int() })).readonly(),
  removed: z.array(z.string()).readonly().describe('The ids of the bundled pictures that the operator removed'),
});

export function pictureRoutes(api: Api, { database }: Context): void {
  api.get(
    '/pictures',
    {
      schema: {
        summary: 'The pictures, in the order that they were added',
        querystring: z.object({ category, ...paging }),
        response: { 200: z.object({ pictures: z.array(picture), total: z.int() }) },
      },
    },
    async ({ query }) => ({
      pictures: (await listPictures(database, query)).map(withAddresses),
      total: await countPictures(database, query),
    }),
  );

  api.get(
    '/pictures/random',
    {
      schema: {
        summary: 'One picture at random',
        querystring: z.object({
          category,
          not: z.string().max(200).optional().describe('An id to avoid, unless there is no other picture'),
        }),
        response: { 200: picture },
      },
    },
    async ({ query }) => {
      const entry = await randomPicture(database, query);
      if (!entry) throw new ApiError('not-found', 'There are no pictures in this category.');
      return withAddresses(entry);
    },
  );

  api.get(
    '/pictures/categories',
    { schema: { summary: 'The categories that have pictures', response: { 200: categories } } },
    () => listCategories(database),
  );

  for (const which of ['image', 'thumbnail'] as const) {
    api.get(
      `/pictures/:id/${which}`,
      { schema: { summary: `A picture's ${which}, as WebP`, params: z.object({ id: z.string() }) } },
      async ({ params }, reply) => {
        const image = await readImage(database, params.id, which);
        if (!image) throw new ApiError('not-found', 'There is no such picture.');
        // A day, so that a removed or redrawn picture soon leaves caches too.
        reply.type('image/webp').header('cache-control', 'public, max-age=86400');
        return image;
      },
    );
  }
}
