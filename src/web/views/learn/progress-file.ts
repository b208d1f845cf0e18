import * as z from 'zod/mini';
import { PROFILES, PROGRESS_VERSION, type Profile } from './progress.ts';

const FORMAT = 'shuffle-learn';
/** More than browser storage holds, so no export is ever this large. */
const MAX_BYTES = 10_000_000;

const ENVELOPE = z.object({
  format: z.literal(FORMAT),
  version: z.optional(z.unknown()),
  profiles: z.optional(z.unknown()),
});

export type Refusal = 'not-progress' | 'newer' | 'damaged';

export const writeProgressFile = (profiles: readonly Profile[]): string =>
  JSON.stringify({ format: FORMAT, version: PROGRESS_VERSION, profiles });

export async function readProgressFile(file: Blob): Promise<readonly Profile[] | Refusal> {
  const data =
    file.size <= MAX_BYTES &&
    (await file
      .text()
      .then(JSON.parse)
      .catch(() => undefined));
  const envelope = ENVELOPE.safeParse(data).data;
  if (!envelope) return 'not-progress';
  if (typeof envelope.version !== 'number') return 'damaged';
  if (envelope.version > PROGRESS_VERSION) return 'newer';
  return PROFILES.safeParse(envelope.profiles).data ?? 'damaged';
}
