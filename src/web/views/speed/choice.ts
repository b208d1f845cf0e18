import { computed, type ReadonlySignal, signal } from '@preact/signals';
import * as z from 'zod/mini';
import { formatSize, parseSize } from '../../../puzzle/index.ts';
import { type Discipline, disciplineOf, isMarathonLength, MODES } from '../../../scoring/discipline.ts';
import { stored } from '../../platform/stored.ts';

const CHOICE = z.object({
  size: z.pipe(
    z.string(),
    z.transform((size) => formatSize(parseSize(size))),
  ),
  mode: z.enum(MODES),
  marathonBoards: z.number().check(z.refine(isMarathonLength)),
});

export type Choice = Readonly<z.infer<typeof CHOICE>>;

const saved = stored<Choice>('speed.choice', {
  version: 1,
  initial: { size: '4x4', mode: 'single', marathonBoards: 5 },
  read: (data) => CHOICE.parse(data),
});

/** Only opens on the saved choice, because another tab's change must not end a solve in this one. */
const own = signal(saved.value);

export const disciplineChosen = ({ size, mode, marathonBoards }: Choice): Discipline =>
  disciplineOf(parseSize(size), mode, marathonBoards);

export const choice: ReadonlySignal<Choice> = own;
export const discipline = computed(() => disciplineChosen(own.value));

export function setChoice(next: Choice): void {
  own.value = next;
  saved.update(() => next);
}
