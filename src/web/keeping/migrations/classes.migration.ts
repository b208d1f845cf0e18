import * as z from 'zod/mini';
import { bestOf, classFacts, classWork, doneSchema, factsSchema, seatSchema, seats } from '../../store/kept/classes.ts';
import { dataOf, type Migration } from './migration.ts';
import { OLD_KEYS } from './old-keys.ts';

const place = z.object({
  ...seatSchema.shape,
  ...factsSchema.shape,
  classId: z.string(),
  done: doneSchema,
  unsent: doneSchema,
});

/** One list held all of a pupil's places, with the work that was yet to be sent. */
export const classList: Migration = {
  takes: OLD_KEYS.classes,
  run({ classes }, put) {
    for (const { classId, member, password, done, unsent, ...facts } of dataOf(classes, z.array(place))) {
      put(classWork, { [member]: bestOf(done, unsent) });
      put(classFacts, { [member]: facts });
      put(seats, { [classId]: { member, password } });
    }
  },
};
