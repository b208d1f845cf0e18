import * as z from 'zod/mini';
import learn from '../../../words/compiled/learn.ts';
import { stored } from '../../platform/stored.ts';
import { mergeProfiles, PROFILES, PROGRESS_VERSION, type Profile } from './progress.ts';

interface Family {
  /** The id of the child who is playing. */
  readonly current: string;
  /** Never empty. */
  readonly profiles: readonly Profile[];
}

function newProfile(name = '', colour = 0): Profile {
  // An id must differ between devices, since imports are matched by it. randomUUID would need HTTPS.
  const id = [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('-');
  return { id, name, colour, readAloud: false, levels: {}, results: [] };
}

function familyOf(listed: readonly Profile[], current?: string): Family {
  const profiles = listed.length > 0 ? listed : [newProfile()];
  return { profiles, current: (profiles.find(({ id }) => id === current) ?? profiles[0]!).id };
}

/** It starts with one nameless profile, so that a child can begin without filling anything in. */
export const family = stored<Family>('learn', {
  version: PROGRESS_VERSION,
  initial: familyOf([]),
  read(data) {
    const { profiles, current } = z.object({ current: z.string(), profiles: PROFILES }).parse(data);
    return familyOf(profiles, current);
  },
});

export const profileOf = (id: string): Profile | undefined => family.value.profiles.find((one) => one.id === id);

export const currentProfile = (): Profile => profileOf(family.value.current)!;

/** The current profile, to be changed. Until it is saved, each tab has a first profile of its own, with its own id. */
export function savedProfile(): Profile {
  family.update((saved) => saved);
  return currentProfile();
}

export const nameOf = (profile: Profile): string =>
  profile.name || learn.profiles.unnamed({ position: family.value.profiles.indexOf(profile) + 1 });

export function changeProfile(id: string, change: (profile: Profile) => Profile): void {
  family.update(({ current, profiles }) => ({
    current,
    profiles: profiles.map((profile) => (profile.id === id ? change(profile) : profile)),
  }));
}

export function chooseProfile(id: string): void {
  family.update(({ profiles }) => familyOf(profiles, id));
}

export function addProfile(name: string, colour: number): void {
  family.update(({ profiles }) => {
    const added = newProfile(name, colour);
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
