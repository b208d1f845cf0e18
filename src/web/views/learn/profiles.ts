import { intact, isRecord, stored } from '../../platform/stored.ts';
import { COLOUR_COUNT, mergeProfiles, PROGRESS_VERSION, type Profile, readProfiles } from './progress.ts';

interface Family {
  /** The id of the child who is playing. */
  readonly current: string;
  /** Never empty. */
  readonly profiles: readonly Profile[];
}

function newProfile(others: readonly Profile[]): Profile {
  // An id must differ between devices, since imports are matched by it. randomUUID would need HTTPS.
  const id = [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('-');
  return { id, name: '', colour: others.length % COLOUR_COUNT, readAloud: false, levels: {}, results: [] };
}

function familyOf(listed: readonly Profile[], current?: string): Family {
  const profiles = listed.length > 0 ? listed : [newProfile([])];
  return { profiles, current: (profiles.find(({ id }) => id === current) ?? profiles[0]!).id };
}

/** It starts with one nameless profile, so that a child can begin without filling anything in. */
export const family = stored<Family>('learn', {
  version: PROGRESS_VERSION,
  initial: familyOf([]),
  read(data) {
    intact(isRecord(data) && typeof data.current === 'string');
    return familyOf(readProfiles(data.profiles), data.current);
  },
});

export const currentProfile = (): Profile => family.value.profiles.find(({ id }) => id === family.value.current)!;

export function changeProfile(id: string, change: (profile: Profile) => Profile): void {
  family.update(({ current, profiles }) => ({
    current,
    profiles: profiles.map((profile) => (profile.id === id ? change(profile) : profile)),
  }));
}

export function chooseProfile(id: string): void {
  family.update(({ profiles }) => familyOf(profiles, id));
}

export function addProfile(): void {
  family.update(({ profiles }) => {
    const added = newProfile(profiles);
    return familyOf([...profiles, added], added.id);
  });
}

export function removeProfile(id: string): void {
  family.update(({ current, profiles }) =>
    familyOf(
      profiles.filter((profile) => profile.id !== id),
      current,
    ),
  );
}

export function importProfiles(incoming: readonly Profile[]): void {
  family.update(({ current, profiles }) => familyOf(mergeProfiles(profiles, incoming), current));
}
