import { PUPIL_FACES } from '../../api/friends/limits.ts';
import { FACES, type Face } from '../store/kept/who.ts';

export const GIVEN_FACES = FACES.filter((face) => PUPIL_FACES.includes(face));

/** A face for one who has not chosen: any of those that the others use least. */
export function givenFace(others: readonly (string | null)[] = []): Face {
  const uses = (face: Face): number => others.filter((other) => other === face).length;
  const rarest = GIVEN_FACES.filter((face) => uses(face) === Math.min(...GIVEN_FACES.map(uses)));
  return rarest[Math.floor(Math.random() * rarest.length)]!;
}
