// What every screen of Friends uses.

import type { ComponentChildren, JSX } from 'preact';
import type { Member } from '../../../api/friends/index.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/friends.ts';
import { TILE_COLOURS } from '../../board/colours.ts';
import { hrefOf } from '../../platform/router.ts';
import { GIVEN_FACES } from '../../profile/given-faces.ts';
import { FACES, type Face, faceUrl } from '../../store/kept/who.ts';
import { Button } from '../../ui/button.tsx';
import { ProblemPage } from '../../ui/problem-page.tsx';

export const knownFace = (face: string | null | undefined): Face | undefined => FACES.find((each) => each === face);

/** A member with their looks. Colours go by the order of joining, so that two foxes still differ. */
export interface Person extends Member {
  readonly face: Face;
  readonly colour: string;
}

export const peopleOf = (members: readonly Member[]): Person[] =>
  members.map((member, index) => ({
    ...member,
    face: knownFace(member.face) ?? GIVEN_FACES[index % GIVEN_FACES.length]!,
    colour: TILE_COLOURS[index % (TILE_COLOURS.length - 1)]!,
  }));

export function Avatar({ of }: { of: Pick<Person, 'face' | 'colour'> }): JSX.Element {
  return <img class="avatar" style={`--tile:${of.colour}`} src={faceUrl(of)} alt="" />;
}

/** A whole screen that says why there is no group to show. */
export function Stop({ says, children }: { says: string; children?: ComponentChildren }): JSX.Element {
  return (
    <ProblemPage title={app.views.friends} problem={says}>
      {children}
      <Button href={hrefOf('friends')}>{text.back}</Button>
    </ProblemPage>
  );
}

export function Connecting({ lost }: { lost?: boolean }): JSX.Element {
  return (
    <div class="connecting">
      <h1 class="visually-hidden">{app.views.friends}</h1>
      <p class="muted" role="status">
        {lost ? text.reconnecting : text.connecting}
      </p>
    </div>
  );
}
