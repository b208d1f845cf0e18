// The code for copies is large, so a browser loads it only once it has something to keep or to bring back.

import { effect } from '@preact/signals';
import { copyOn } from '../../api/copies/client.ts';
import { openLine } from '../../api/line.ts';
import text from '../../words/compiled/storage.ts';
import { hasServer, host } from '../net/server.ts';
import { whenStill } from '../platform/drawing.ts';
import { copyIsKept, storageIsSafe } from '../platform/persistence.ts';
import { changeSettings, settings } from '../store/kept/settings.ts';
import { lastWrite } from '../store/stores.ts';
import { toast } from '../ui/toast.tsx';

let started: Promise<void> | undefined;

export function loadServices(): Promise<void> {
  started ??= import('./services.ts').then(
    (code) => code.startServices(),
    () => {
      // With no network there is no server to copy to. The next visit tries again.
    },
  );
  return started;
}

/** The browser is first asked to keep storage at the first win, which is when there is something to lose. */
function warnOnceOfErasure(): void {
  if (storageIsSafe.value !== false || copyIsKept.value || settings.value.knowsStorageRisk) return;
  changeSettings({ knowsStorageRisk: true });
  toast(text.mayBeErased);
}

/** `isEmpty`: storage held nothing as the page opened, because the browser is new here or has erased it. */
export function startKeeping(isEmpty: boolean): void {
  copyIsKept.value = hasServer;
  effect(warnOnceOfErasure);
  if (!hasServer) return;
  effect(() => void (lastWrite.value?.isWork && whenStill(loadServices)));
  if (!isEmpty) void loadServices();
  else {
    copyOn(openLine(host))
      .remembered()
      .then(({ devices }) => (devices.length > 0 ? loadServices() : undefined), loadServices);
  }
}
