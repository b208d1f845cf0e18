import { MAX_PHOTO_BYTES } from '../../api/friends/index.ts';
import * as schemas from '../../api/friends/photo-schemas.ts';
import { ApiError } from '../../api/index.ts';
import { scrubLog } from '../database/scrub.ts';
import { type Api, BY_ID, type Context, NO_CONTENT, TOKEN_OPTIONAL, TOKEN_REQUIRED } from '../http/context.ts';
import { listPhotos, readPhoto, storePhoto, withdrawPhoto } from './store.ts';

const tooLarge = (): ApiError =>
  new ApiError('photo-too-large', `A photo may have ${MAX_PHOTO_BYTES} bytes at most.`, { limit: MAX_PHOTO_BYTES });

export function photoRoutes(api: Api, { database, now, authenticate, identify, limits, photoSpace }: Context): void {
  api.get(
    '/photos',
    {
      schema: {
        summary: "Whether photos can be sent, and the caller's own",
        security: TOKEN_OPTIONAL,
        response: { 200: schemas.sentPhotos },
      },
    },
    async (request) => {
      const player = await identify(request);
      return { uploads: photoSpace > 0, photos: player ? await listPhotos(database, player.id, now()) : [] };
    },
  );

  api.post(
    '/photos',
    {
      // Base64 adds a third, and some writers of JSON escape its slashes.
      bodyLimit: 1.5 * MAX_PHOTO_BYTES,
      async onRequest(request) {
        if (photoSpace === 0) throw new ApiError('photos-off', 'This server takes no photos.');
        await limits.uploads(request);
      },
      errorHandler(error) {
        throw error.statusCode === 413 ? tooLarge() : error;
      },
      schema: {
        summary: 'Store an encrypted photo. The same bytes give the same id',
        security: TOKEN_REQUIRED,
        body: schemas.sealedPhoto,
        response: { 201: schemas.sentPhoto },
      },
    },
    async (request, reply) => {
      const player = await authenticate(request);
      const data = Buffer.from(request.body.data, 'base64');
      if (data.length > MAX_PHOTO_BYTES) throw tooLarge();
      reply.code(201);
      return storePhoto(database, {
        playerId: player.id,
        data,
        space: photoSpace,
        now: now(),
        takeShare: (bytes, free) => limits.photoBytes(request, bytes, free),
      });
    },
  );

  api.get(
    '/photos/:id',
    { schema: { summary: 'An encrypted photo', params: BY_ID.params, response: { 200: schemas.sealedPhoto } } },
    async ({ params }) => ({ data: (await readPhoto(database, params.id, now())).toString('base64') }),
  );

  api.delete(
    '/photos/:id',
    { schema: { summary: 'Withdraw a photo that the caller sent', ...BY_ID, ...NO_CONTENT } },
    async (request, reply) => {
      await withdrawPhoto(database, (await authenticate(request)).id, request.params.id);
      await scrubLog(database);
      return reply.code(204).send(null);
    },
  );
}
