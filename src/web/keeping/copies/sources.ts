// A player's stores and archives, each seen as parts of a copy.
import type { Archive } from '../../store/archive.ts';
import { NewerFormat } from '../../store/declaration.ts';
import { canonical } from '../../store/merge.ts';
import { TRAVELLING } from '../../store/registry.ts';
import type { Stores } from '../../store/stores.ts';
import { checkStores, mergeInto } from '../incoming.ts';
import { digest } from './sealed.ts';

export const STORES_KIND = 'stores';

export interface Source {
  readonly kind: string;
  /** Each part's name, with a text that changes whenever the part does. It is '' for one with nothing to send. */
  fingerprints(): Promise<Record<string, string>>;
  read(name: string): Promise<unknown>;
  /** Resolves to false if the server's part must stay as it is: storage is full, or a newer release wrote it. */
  merge(name: string, content: unknown): Promise<boolean>;
}

/** A damaged part has nothing to lose, and this device's takes its place. */
const unlessNewer = (error: unknown): boolean => !(error instanceof NewerFormat);

export const storesSource = (stores: Stores, key: string): Source => ({
  kind: STORES_KIND,
  async fingerprints() {
    const entries = TRAVELLING.map((store) => {
      const { data, stamps = {} } = stores.of(store).saved();
      const isUntouched = Object.keys(stamps).length === 0 && canonical(data) === canonical(store.initial);
      return [store.key, isUntouched ? '' : digest(key, canonical([data, stamps]))];
    });
    return Object.fromEntries(entries);
  },
  read: async (name) => stores.of(TRAVELLING.find((store) => store.key === name)!).saved(),
  async merge(name, content) {
    try {
      return await mergeInto(stores, { stores: checkStores({ [name]: content }), archives: [] });
    } catch (error) {
      return unlessNewer(error);
    }
  },
});

export const archiveSource = (archive: Archive, slot: string): Source => ({
  kind: archive.key,
  fingerprints: () => archive.index(slot),
  read: (name) => archive.read(slot, name),
  // An archive cannot tell damage from a later release's additions, so it overwrites neither.
  merge: (_name, content) =>
    archive.check(content).then(
      (data) => archive.merge(slot, data),
      () => false,
    ),
});
