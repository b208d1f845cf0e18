import { signal } from '@preact/signals';

/** Whether "Who is playing?" is showing. */
export const playersOpen = signal(false);
