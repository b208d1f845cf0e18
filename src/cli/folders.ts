import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** Where the record file and the default database live. */
export function dataFolder(): string {
  return resolve(process.env.SHUFFLE_HOME || envPaths('shuffle', { suffix: '' }).data);
}
