import { z } from 'zod';

export const sealedPhoto = z.object({ data: z.base64().min(1).describe('Encrypted by the sender') });
export const sentPhoto = z.object({ id: z.string(), expiresInMs: z.int() });
export const sentPhotos = z.object({
  uploads: z.boolean().describe('False if the operator has switched them off'),
  photos: z.array(sentPhoto).describe("The caller's own that can still be fetched, newest first"),
});

export type SealedPhoto = z.infer<typeof sealedPhoto>;
export type SentPhoto = z.infer<typeof sentPhoto>;
export type SentPhotos = z.infer<typeof sentPhotos>;
