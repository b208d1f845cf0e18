import type { JSX } from 'preact';
import text from '../../words/compiled/storage.ts';
import { copyIsKept, storageIsSafe } from '../platform/persistence.ts';
import { useLoaded } from './use-loaded.ts';

/** Says how to keep what is saved, unless the browser has promised to keep it or the server has a copy. */
export function StorageNote(): JSX.Element | null {
  const { data: safe } = useLoaded(
    '',
    async () => (await navigator.storage?.persisted?.()) ?? false,
    storageIsSafe.value,
  );
  return safe === false && !copyIsKept.value ? <p class="muted small">{text.mayBeErased}</p> : null;
}
