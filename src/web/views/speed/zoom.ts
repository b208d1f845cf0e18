import * as z from 'zod/mini';
import { stored } from '../../platform/stored.ts';

/** Percentages of the room that the board may take. With hover, a smaller board is less far for the hand to go. */
export const ZOOMS = [40, 60, 80, 100];

export const zoom = stored<number>('speed.zoom', {
  version: 1,
  initial: 100,
  read: (data) => z.literal(ZOOMS).parse(data),
});
