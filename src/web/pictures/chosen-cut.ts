// Keeps the player's chosen picture cut for the boards that show it.
import { batch, computed, signal } from '@preact/signals';
import { formatSize, type Size } from '../../puzzle/index.ts';
import button from '../../words/compiled/picture-button.ts';
import text from '../../words/compiled/pictures.ts';
import { toast } from '../ui/toast.tsx';
import { choice, choose, display, givenUp } from './choice.ts';
import { type Cut, type Cutting, cutPicture, PictureGone, release } from './cutting/cut.ts';
import { bundledPictures } from './gallery/bundled.ts';
import { drawFrom, drawPicture } from './gallery/catalogue.ts';
import { followShelf } from './gallery/change.ts';

interface Slot extends Cutting {
  /** The picture that the slot holds or is loading. */
  wanted?: string;
  ready?: Promise<void>;
}

/** One for each size of board, because the daily board gets ready while another size is showing. */
const slots = new Map<string, Slot>();
const wantedPicture = computed(() => JSON.stringify(choice.value.picture ?? null));

const tryAgain = (): void => void (givenUp.value = false);

/** Only a picture that is gone for good gives way to another: the board may be in mid-game. */
async function cutChosen(size: Size, onProgress: (share: number) => void): Promise<Cut> {
  const { picture, shelf } = choice.value;
  try {
    if (picture) return await cutPicture(picture, size, onProgress);
  } catch (error) {
    if (!(error instanceof PictureGone)) throw error;
  }
  const another = (await drawPicture(shelf).catch(() => undefined)) ?? (await drawPicture('all'));
  if (!another) throw new Error('The catalogue is empty');
  return cutPicture(another, size, onProgress);
}

async function fill(slot: Slot, size: Size): Promise<void> {
  const { wanted } = slot;
  const { picture } = choice.value;
  const report = (share: number | undefined): void => {
    if (slot.wanted === wanted) slot.progress.value = share;
  };
  report(0);
  const cut = await cutChosen(size, report).catch(() => undefined);
  report(undefined);
  if (wantedPicture.peek() !== wanted || !cut) {
    if (slot.wanted === wanted) slot.wanted = undefined;
    if (wantedPicture.peek() !== wanted || display.peek() === 'numbers') return release(cut);
    givenUp.value = true;
    addEventListener('online', tryAgain, { once: true });
    return toast(button.unavailable, { label: text.tryAgain, run: tryAgain });
  }
  slot.wanted = JSON.stringify(cut.picture);
  for (const [key, other] of slots) {
    if (other !== slot && other.wanted === slot.wanted) continue;
    release(other.cut.peek());
    if (other !== slot) slots.delete(key);
  }
  batch(() => {
    slot.cut.value = cut;
    if (slot.wanted === wanted) return;
    choose({ picture: cut.picture });
    if (picture) toast(text.replaced);
  });
}

function slotFor(size: Size): Slot {
  const slot = slots.get(formatSize(size)) ?? { cut: signal(undefined), progress: signal(undefined) };
  slots.set(formatSize(size), slot);
  if (slot.wanted !== wantedPicture.value) {
    slot.wanted = wantedPicture.value;
    // Later, because this runs while a board renders.
    slot.ready = Promise.resolve().then(() => fill(slot, size));
  }
  return slot;
}

/** The chosen picture in a board's shape. Asking starts it loading; until then the one before it stays. */
export const cuttingFor: (size: Size) => Cutting = slotFor;

async function settled(size: Size): Promise<void> {
  // The player may choose another picture meanwhile.
  for (let awaited: Slot['ready']; display.peek() !== 'numbers' && awaited !== slotFor(size).ready; ) {
    awaited = slotFor(size).ready;
    await awaited;
  }
}

/** A new game may take another picture: from a newly chosen shelf, or a bundled one if its own is out of reach. */
export async function prepareGame(size: Size): Promise<void> {
  await followShelf();
  tryAgain();
  await settled(size);
  if (!givenUp.peek()) return;
  const picture = drawFrom(await bundledPictures().catch(() => []));
  if (!picture) return;
  batch(() => {
    choose({ picture });
    tryAgain();
  });
  await settled(size);
  if (!givenUp.peek()) toast(text.replaced);
}
