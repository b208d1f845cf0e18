import { batch } from '@preact/signals';
import { messages } from '../../i18n/messages/index.ts';
import { announce } from '../../ui/announcer.tsx';
import { type ChosenPicture, choice, choose } from '../choice.ts';
import { display, showDisplay } from '../display.ts';
import { listPhotos, pictureOf } from '../photos/album.ts';
import { titleOf } from '../title.ts';
import { categoryOf, drawFrom, randomPicture } from './catalogue.ts';

const text = messages.pictures;

/** Puts a picture on the board, leaving Numbers if need be. The game goes on as it stands. */
export function showPicture(picture: ChosenPicture): void {
  batch(() => {
    choose({ picture });
    if (display.peek() === 'numbers') showDisplay(choice.value.display === 'both' ? 'both' : 'picture');
  });
  // After a dialog that closes now has gone, because its live region goes with it.
  setTimeout(() => announce(text.chosen(titleOf(picture))));
}

async function drawAnother(): Promise<string | undefined> {
  const { shelf, picture: current } = choice.value;
  const next =
    shelf === 'photos'
      ? drawFrom((await listPhotos()).map(pictureOf), current?.id)
      : await randomPicture(categoryOf(shelf), current?.id);
  if (!next) return shelf === 'photos' ? text.noPhotos : text.empty;
  if (next.id === current?.id && display.peek() !== 'numbers') return text.onlyOne;
  showPicture(next);
}

let latest: Promise<string | undefined> = Promise.resolve(undefined);

/** Shows another picture from the chosen shelf, or resolves to why not. Quick presses queue, so that none repeats. */
export function changePicture(): Promise<string | undefined> {
  latest = latest.then(drawAnother).catch(() => text.unreachable);
  return latest;
}
