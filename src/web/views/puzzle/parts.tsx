// Small pieces that the screens of a received puzzle share.

import type { ComponentChildren, JSX } from 'preact';
import type { SentPuzzle } from '../../../game/sent/puzzle.ts';
import pictures from '../../../words/compiled/pictures.ts';
import text from '../../../words/compiled/send-view.ts';
import { Alert } from '../../ui/alert.tsx';
import { asTyped } from '../../ui/name.tsx';
import type { ReceivedPicture } from './sent-picture.ts';

/** No name can hold it, because it is unprintable. */
const PLACE = '\0';

/** A whole sentence, with the name in it kept apart from the words around it. */
function withName(message: (values: { name: string }) => string, name: string): ComponentChildren {
  const [before, after] = message({ name: PLACE }).split(PLACE);
  return (
    <>
      {before}
      {asTyped(name)}
      {after}
    </>
  );
}

/** An answer comes back to whoever made the puzzle. */
export function titleOf({ from: { name }, to }: SentPuzzle): ComponentChildren {
  if (name) return withName(to ? text.solvedBy : text.sentBy, name);
  return to ? text.solvedByNobody : text.sentByNobody;
}

export function PictureNotice({ picture: { problem, retry } }: { picture: ReceivedPicture }): JSX.Element {
  return <Alert remedy={problem?.passing && { label: pictures.tryAgain, run: retry }}>{problem?.reason}</Alert>;
}
