import { batch } from '@preact/signals';
import type { Display } from '../../../api/index.ts';
import { wordsReady } from '../../../words/catalogue.ts';
import text from '../../../words/compiled/pictures.ts';
import { announce } from '../../ui/announcer.tsx';
import { type ChosenPicture, choice, choose, display, givenUp } from '../choice.ts';
import { titleOf } from '../labels.tsx';
import { drawPicture, isOnShelf } from './catalogue.ts';

/** Also gives a picture that failed to load another try. */
export function showDisplay(chosen: Display): void {
  batch(() => {
    choose({ display: chosen });
    givenUp.value = false;
  });
}

/** Puts a picture on the board, leaving Numbers if need be. The game goes on as it stands. */
export function showPicture(picture: ChosenPicture): void {
  batch(() => {
    choose({ picture, shelfIsNewer: false });
    if (picture.kind === 'photo') choose({ shelf: 'photos' });
    showDisplay(choice.value.display === 'both' ? 'both' : 'picture');
  });
  // After a dialog that closes now has gone, because its live region goes with it.
  setTimeout(() => announce(text.chosen({ title: titleOf(picture) })));
}

async function drawAnother(): Promise<string | undefined> {
  const { shelf, picture: current } = choice.value;
  const next = await drawPicture(shelf, current?.id);
  if (!next) return shelf === 'photos' ? text.noPhotos : text.empty;
  if (next.id === current?.id && display.peek() !== 'numbers') return text.onlyOne;
  showPicture(next);
}

let latest: Promise<unknown> = wordsReady();

/** Shows another picture from the chosen shelf, or resolves to why not. Quick presses queue, so that none repeats. */
export function changePicture(): Promise<string | undefined> {
  const changed = latest.then(drawAnother).catch(() => text.unreachable);
  latest = changed;
  return changed;
}

/** Takes a picture from a shelf that was chosen after the picture was. An empty or silent shelf changes nothing. */
export async function followShelf(): Promise<void> {
  const following = latest.then(async () => {
    const { shelf, picture, shelfIsNewer } = choice.value;
    if (!shelfIsNewer || (picture && isOnShelf(picture, shelf))) return;
    const next = await drawPicture(shelf).catch(() => undefined);
    if (next && choice.value.shelfIsNewer) choose({ picture: next, shelfIsNewer: false });
  });
  latest = following;
  await following;
}
