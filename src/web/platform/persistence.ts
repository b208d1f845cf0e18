import { signal } from '@preact/signals';

/** True once anything could not be saved, so that the page can say so. */
export const savingFailed = signal(false);

/** Whether the browser has promised not to erase this site's storage. Missing until it has been asked. */
export const storageIsSafe = signal<boolean | undefined>(undefined);

/** Whether a server keeps a copy of this page's player, which makes that promise needless. */
export const copyIsKept = signal(false);

let asked = false;

/** Called when there is first something worth keeping, and not before, because Firefox puts the question to the player. */
export async function askToKeepStorage(): Promise<void> {
  if (asked) return;
  asked = true;
  // Plain HTTP has no `navigator.storage`.
  storageIsSafe.value = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}
