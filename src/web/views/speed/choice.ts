import { computed } from '@preact/signals';
import { findPhase, plansOf } from '../../../coach/speed/index.ts';
import { parseSize } from '../../../puzzle/index.ts';
import { type Discipline, disciplineOf } from '../../../scoring/discipline.ts';
import { type Choice, choice } from '../../store/kept/speed.ts';

export { type Choice, choice };

export function disciplineChosen({ size: written, mode, marathonBoards, phase }: Choice): Discipline {
  const size = parseSize(written);
  return disciplineOf(size, mode, marathonBoards, (findPhase(size, phase) ?? plansOf(size)[0]![0]!).id);
}

export const discipline = computed(() => disciplineChosen(choice.value));
