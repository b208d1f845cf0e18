import * as z from 'zod/mini';
import { TRIMS } from '../../../scoring/index.ts';
import { stored } from '../../platform/stored.ts';

/** Percentages of the room that the board may take. With hover, a smaller board is less far for the hand to go. */
export const ZOOMS = [40, 60, 80, 100];

export const zoom = stored<number>('speed.zoom', {
  version: 1,
  initial: 100,
  read: (data) => z.literal(ZOOMS).parse(data),
});

const OPTIONS = z.object({ trim: z.enum(TRIMS), ghost: z.boolean() });

export const options = stored<z.infer<typeof OPTIONS>>('speed.options', {
  version: 1,
  initial: { trim: 'one', ghost: false },
  read: (data) => OPTIONS.parse(data),
});
