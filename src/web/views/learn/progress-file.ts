import { intact, isRecord } from '../../platform/stored.ts';
import { PROGRESS_VERSION, type Profile, readProfiles } from './progress.ts';

const FORMAT = 'shuffle-learn';
/** More than browser storage holds, so no export is ever this large. */
const MAX_BYTES = 10_000_000;

export type Refusal = 'not-progress' | 'newer' | 'damaged';

export const writeProgressFile = (profiles: readonly Profile[]): string =>
  JSON.stringify({ format: FORMAT, version: PROGRESS_VERSION, profiles });

export async function readProgressFile(file: Blob): Promise<Profile[] | Refusal> {
  let fault: Refusal = 'not-progress';
  try {
    intact(file.size <= MAX_BYTES);
    const data: unknown = JSON.parse(await file.text());
    intact(isRecord(data) && data.format === FORMAT);
    fault = 'damaged';
    intact(typeof data.version === 'number');
    return data.version > PROGRESS_VERSION ? 'newer' : readProfiles(data.profiles);
  } catch {
    return fault;
  }
}
