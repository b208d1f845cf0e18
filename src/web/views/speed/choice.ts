import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { formatSize, parseSize } from '../../../puzzle/index.ts';
import { disciplineOf, isMarathonLength, isMode, type Mode } from '../../../scoring/discipline.ts';
import { intact, isRecord, stored } from '../../platform/stored.ts';

export interface Choice {
  readonly size: string;
  readonly mode: Mode;
  readonly marathonBoards: number;
}

const saved = stored<Choice>('speed.choice', {
  version: 1,
  initial: { size: '4x4', mode: 'single', marathonBoards: 5 },
  read(data) {
    intact(isRecord(data) && isMode(data.mode) && isMarathonLength(data.marathonBoards));
    return { size: formatSize(parseSize(String(data.size))), mode: data.mode, marathonBoards: data.marathonBoards };
  },
});

/** Only opens on the saved choice, because another tab's change must not end a solve in this one. */
const own = signal(saved.value);

export const choice: ReadonlySignal<Choice> = own;
export const discipline = computed(() =>
  disciplineOf(parseSize(own.value.size), own.value.mode, own.value.marathonBoards),
);

export function setChoice(next: Choice): void {
  own.value = next;
  saved.update(() => next);
}
