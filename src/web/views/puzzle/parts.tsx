// Small pieces that the screens of a received puzzle share.
import type { ComponentChildren, JSX } from 'preact';
import pictures from '../../../words/compiled/pictures.ts';
import text from '../../../words/compiled/send-view.ts';
import type { ReceivedPicture } from './sent-picture.ts';

/** No name can hold it, because it is unprintable. */
const PLACE = '\0';

export const asTyped = (typed: string): JSX.Element => <bdi translate={false}>{typed}</bdi>;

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

export const sentBy = (name: string): ComponentChildren => (name ? withName(text.sentBy, name) : text.sentByNobody);

export const solvedBy = (name: string): ComponentChildren =>
  name ? withName(text.solvedBy, name) : text.solvedByNobody;

export function PictureNotice({ picture: { problem, retry } }: { picture: ReceivedPicture }): JSX.Element | null {
  if (!problem) return null;
  return (
    <div class="notice error row apart">
      <p role="alert">{problem.reason}</p>
      {problem.passing && (
        <button type="button" class="button small" onClick={retry}>
          {pictures.tryAgain}
        </button>
      )}
    </div>
  );
}
