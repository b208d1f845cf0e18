import { z } from 'zod';

/** At least 128 random bits, in base64url. */
export const secret = z.string().regex(/^[\w-]{22,64}$/);

const invitation = {
  invite: secret.describe('Whoever has it may read the copy and add a device to it.'),
  salt: z
    .string()
    .regex(/^[\w-]{0,64}$/)
    .describe('Given back to devices, which work the invite out from it and the key.'),
};

export const registration = z.object({
  ...invitation,
  label: z.base64().max(200).describe('What the device is, encrypted.'),
});

export const dropping = z.object({ ...invitation, device: z.string().max(64) });
export const leaving = z.object({ erase: z.boolean().describe('Erases the copy, for all of its devices.') });

export const index = z.object({
  salt: z.string(),
  parts: z.record(z.string(), z.string()).describe("Each part's tag, which changes whenever it is written."),
  devices: z.array(z.object({ id: z.string(), label: z.string(), seenAgoMs: z.number(), isYou: z.boolean() })),
});

export const partId = z.object({ id: z.string().regex(/^[\w-]{1,64}$/) });
export const part = z.object({ tag: z.string(), data: z.base64() });
export const partChange = z.object({
  base: z.string().max(64).nullable().describe('The tag that it replaces, or null for a new part.'),
  data: z.base64(),
});
export const written = z.object({ tag: z.string() });

export const cookieKey = z.object({ key: secret });
export const remembered = z.object({ devices: z.array(z.object({ token: z.string(), key: z.string() })) });

export type Registration = z.infer<typeof registration>;
export type Dropping = z.infer<typeof dropping>;
export type CopyIndex = z.infer<typeof index>;
export type Part = z.infer<typeof part>;
export type PartChange = z.infer<typeof partChange>;
export type Remembered = z.infer<typeof remembered>;
