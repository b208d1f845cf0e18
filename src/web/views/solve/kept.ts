// The latest answers, and how far each has been followed: the puzzle on the desk does not go back with a reload.

import { untracked } from '@preact/signals';
import { hrefOf, type Params } from '../../platform/router.ts';
import { type KeptAnswer, keptAnswers } from '../../store/kept/solve.ts';

const MOST_KEPT = 3;

export type { KeptAnswer };

export const keptAnswer = (question: Params): KeptAnswer | undefined =>
  untracked(() => keptAnswers.value.answers.find(({ href }) => href === hrefOf('solve', question)));

export function keepAnswer(question: Params, answer: Omit<KeptAnswer, 'href'>): void {
  const href = hrefOf('solve', question);
  keptAnswers.update(({ answers }) => ({
    answers: [{ ...answer, href }, ...answers.filter((other) => other.href !== href)].slice(0, MOST_KEPT),
    editing: false,
  }));
}

/** A board that is asked about afresh stands at its start, however far an earlier answer was followed. */
export function rewind(question: Params): void {
  const answer = keptAnswer(question);
  if (answer) keepAnswer(question, { ...answer, index: 0, finished: false });
}

export function noteEditing(): void {
  if (!untracked(() => keptAnswers.value.editing)) keptAnswers.update((current) => ({ ...current, editing: true }));
}

/** The address of the latest answer, if it was left half followed. */
export function halfFollowed(): { href: string; isOpen: boolean } | undefined {
  const { answers, editing } = untracked(() => keptAnswers.value);
  const [latest] = answers;
  return latest && latest.index > 0 && !latest.finished ? { href: latest.href, isOpen: !editing } : undefined;
}
