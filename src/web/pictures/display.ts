// The first view loads this file, so everything that it can leave until a picture is wanted is imported late.
import { batch, computed, type Signal, signal } from '@preact/signals';
import type { Display } from '../../api/index.ts';
import { formatSize, type Size } from '../../puzzle/index.ts';
import type { Skin } from '../board/board-view.tsx';
import { messages } from '../i18n/messages/index.ts';
import { toast } from '../ui/toast.tsx';
import { choice, choose } from './choice.ts';
import type { Cut } from './cutting/cut.ts';

interface Slot {
  readonly cut: Signal<Cut | undefined>;
  /** The picture that the slot holds or is loading. */
  wanted?: string;
  ready?: Promise<void>;
}

/** Plain pieces while the picture loads. Numbers in their place would give a Picture game away. */
const BLANK = {
  url: "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' style='background:%237f76b8'/%3E",
  lookAlikes: new Set<number>(),
};

/** One for each size of board, because the daily board gets ready while another size is showing. */
const slots = new Map<string, Slot>();
const givenUp = signal(false);
const wantedPicture = computed(() => JSON.stringify(choice.value.picture ?? null));

/** What the player sees on the tiles. */
export const display = computed<Display>(() => (givenUp.value ? 'numbers' : choice.value.display));

/** Also gives a picture that failed to load another try. */
export function showDisplay(chosen: Display): void {
  batch(() => {
    choose({ display: chosen });
    givenUp.value = false;
  });
}

function release(cut: Cut | undefined): void {
  if (cut) URL.revokeObjectURL(cut.url);
}

async function fill(slot: Slot, size: Size): Promise<void> {
  const { wanted } = slot;
  const { picture } = choice.value;
  const cut = await import('./cutting/cut.ts').then((code) => code.cutPicture(picture, size)).catch(() => undefined);
  if (wantedPicture.peek() !== wanted) {
    if (slot.wanted === wanted) slot.wanted = undefined;
    return release(cut);
  }
  if (!cut) {
    slot.wanted = undefined;
    givenUp.value = true;
    return toast(messages.pictures.unavailable);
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
    if (picture) toast(messages.pictures.replaced);
  });
}

function slotFor(size: Size): Slot {
  const slot = slots.get(formatSize(size)) ?? { cut: signal(undefined) };
  slots.set(formatSize(size), slot);
  if (slot.wanted !== wantedPicture.value) {
    slot.wanted = wantedPicture.value;
    slot.ready = fill(slot, size);
  }
  return slot;
}

/** The chosen picture in a board's shape. Asking starts it loading; until then the one before it stays. */
export const cutFor = (size: Size): Cut | undefined => slotFor(size).cut.value;

/** Called while the board renders, at every move: it must be cheap. Signals read here redraw the board. */
export function skinFor(size: Size): Skin | undefined {
  if (display.value === 'numbers') return undefined;
  const { url, lookAlikes } = cutFor(size) ?? BLANK;
  return { url, numbered: display.value === 'both' ? 'all' : lookAlikes };
}

/** Never rejects. Settles once `skinFor(size)` is ready, or the picture has been given up. */
export async function whenPictureReady(size: Size): Promise<void> {
  // The player may choose another picture meanwhile.
  for (let awaited: Slot['ready']; display.peek() !== 'numbers' && awaited !== slotFor(size).ready; ) {
    awaited = slotFor(size).ready;
    await awaited;
  }
}
