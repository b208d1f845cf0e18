import * as z from 'zod/mini';
import type { FinishRequest } from '../../../api/index.ts';
import { resultItem } from '../../../api/ranked/results.ts';
import { outboxItems } from '../../store/kept/outbox.ts';
import { dataOf, type Migration } from './migration.ts';
import { OLD_KEYS } from './old-keys.ts';

const result = z.object({ attemptId: z.string(), token: z.optional(z.string()), log: z.looseObject({}) });

/** The outbox held ranked results only. */
export const unsentResults: Migration = {
  takes: OLD_KEYS.outbox,
  run({ outbox }, put) {
    const results = dataOf(outbox, z.array(result));
    put(
      outboxItems,
      results.map(({ attemptId, token, log }) => resultItem(attemptId, token, log as FinishRequest)),
    );
  },
};
