import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';

export interface FoundFile {
  readonly path: string;
  /** Given by the operator, as opposed to found in a folder. */
  readonly named: boolean;
  /** Why the path could not be looked at. */
  readonly error?: unknown;
}

/** What operating systems and network drives leave in folders. `._photo.jpg` is no photo. */
const SYSTEM_LITTER = /^(\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|__MACOSX|@eaDir|Icon\r)$/is;

async function* visit(path: string, ancestors: readonly string[]): AsyncGenerator<FoundFile> {
  const named = ancestors.length === 0;
  const name = basename(path);
  if (SYSTEM_LITTER.test(name) || (!named && name.startsWith('.'))) return;
  try {
    if (!(await stat(path)).isDirectory()) return yield { path, named };
    const folder = await realpath(path);
    // A link back to a folder above would go round for ever.
    if (ancestors.includes(folder)) return;
    const names = (await readdir(path)).sort(new Intl.Collator('en', { numeric: true }).compare);
    for (const child of names) yield* visit(join(path, child), [...ancestors, folder]);
  } catch (error) {
    yield { path, named, error };
  }
}

/** The given files, and the files in the given folders at any depth, in order of name. */
export async function* findFiles(paths: readonly string[]): AsyncGenerator<FoundFile> {
  for (const path of paths) yield* visit(path, []);
}
