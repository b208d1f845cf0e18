import type { JSX } from 'preact';
import { FACES, type Face as FaceId, faceUrl } from '../store/kept/who.ts';

/** Another program may have joined with no face, or with one that this release lacks. */
export const knownFace = (face: string | null): FaceId => FACES.find((each) => each === face) ?? FACES[0];

export function Face({ face }: { face: string | null }): JSX.Element {
  return <img class="animal" src={faceUrl({ face: knownFace(face) })} alt="" />;
}

export const byName = <T extends { name: string }>(pupils: readonly T[]): T[] =>
  pupils.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
