import { computed } from '@preact/signals';
import * as z from 'zod/mini';
import { findPhase, plansOf } from '../../../coach/speed/index.ts';
import { formatSize, parseSize } from '../../../puzzle/index.ts';
import { type Discipline, disciplineOf, isMarathonLength, MODES } from '../../../scoring/discipline.ts';
import { storedForTab } from '../../platform/stored.ts';

const CHOICE = z.object({
  size: z.pipe(
    z.string(),
    z.transform((size) => formatSize(parseSize(size))),
  ),
  mode: z.enum(MODES),
  marathonBoards: z.number().check(z.refine(isMarathonLength)),
  /** The phase last drilled. Version 1 has none. */
  phase: z.optional(z.string()),
});

export type Choice = Readonly<z.infer<typeof CHOICE>>;

export const choice = storedForTab<Choice>('speed.choice', {
  version: 2,
  initial: { size: '4x4', mode: 'single', marathonBoards: 5 },
  read: (data) => CHOICE.parse(data),
});

export function disciplineChosen({ size: written, mode, marathonBoards, phase }: Choice): Discipline {
  const size = parseSize(written);
  return disciplineOf(size, mode, marathonBoards, (findPhase(size, phase) ?? plansOf(size)[0]![0]!).id);
}

export const discipline = computed(() => disciplineChosen(choice.value));
