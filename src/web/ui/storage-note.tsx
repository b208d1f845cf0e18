import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import text from '../../words/compiled/storage.ts';
import { storageIsSafe } from '../platform/persistence.ts';
import { changeSettings, settings } from '../store/kept/settings.ts';
import { useLoaded } from './use-loaded.ts';

/** Says that the browser may erase what is saved, unless it has promised not to. `once` suits a place not meant for it. */
export function StorageNote({ once }: { once?: boolean }): JSX.Element | null {
  const [known] = useState(settings.value.knowsStorageRisk);
  const { data: safe } = useLoaded(
    '',
    async () => (await navigator.storage?.persisted?.()) ?? false,
    storageIsSafe.value,
  );
  const shown = safe === false && !(once && known);
  useEffect(() => {
    if (shown && once) changeSettings({ knowsStorageRisk: true });
  }, [shown]);
  return shown ? <p class="muted small">{text.mayBeErased}</p> : null;
}
