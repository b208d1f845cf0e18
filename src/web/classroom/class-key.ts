// A class's key encrypts its pupils' collections. The teacher's browser makes it, and it travels only after the `#` of
// cards and links, so the server never has it. It begins with the time at which it was made, and the newest wins.
import { base64urlnopad } from '@scure/base';
import { KEY_BYTES } from '../../game/sent/puzzle.ts';
import { heardKeys, newestKeys, taughtKeys } from '../store/kept/class-keys.ts';

const KEY_FORM = /^[0-9a-z]{8,9}\.[\w-]{43}$/;

/** Makes one if this teacher has none, as in a new class or after a recovery. */
export function teachersKey(classId: string): string {
  if (!taughtKeys.fresh()[classId]) {
    const secret = base64urlnopad.encode(crypto.getRandomValues(new Uint8Array(KEY_BYTES)));
    noteKey(classId, `${Date.now().toString(36)}.${secret}`, taughtKeys);
  }
  return taughtKeys.value[classId]!;
}

export function noteKey(classId: string, key: string | undefined, store = heardKeys): void {
  if (classId && key && KEY_FORM.test(key)) store.update((keys) => newestKeys(keys, { [classId]: key }));
}
