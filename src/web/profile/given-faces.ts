import { FACES, type Face } from '../store/kept/who.ts';

/** A player may choose these, but in some countries it is an insult to be called one. */
const TOUCHY: readonly Face[] = ['pig', 'monkey', 'owl'];
export const GIVEN_FACES = FACES.filter((face) => !TOUCHY.includes(face));

/** A face for one who has not chosen: any of those that the others use least. */
export function givenFace(others: readonly (string | null)[] = []): Face {
  const uses = (face: Face): number => others.filter((other) => other === face).length;
  const rarest = GIVEN_FACES.filter((face) => uses(face) === Math.min(...GIVEN_FACES.map(uses)));
  return rarest[Math.floor(Math.random() * rarest.length)]!;
}
