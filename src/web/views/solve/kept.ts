// The latest answers, and how far each has been followed: the puzzle on the desk does not go back with a reload.
import { untracked } from '@preact/signals';
import * as z from 'zod/mini';
import { hrefOf, type Params } from '../../platform/router.ts';
import { stored } from '../../platform/stored.ts';

const MOST_KEPT = 3;

const answerSchema = z.object({
  /** The address of the question. */
  href: z.string().check(z.startsWith('#/solve?')),
  /** In notation. */
  moves: z.string(),
  optimal: z.boolean(),
  atLeast: z.int(),
  index: z.int(),
  finished: z.boolean(),
});
const schema = z.object({
  /** The latest first. */
  answers: z.array(answerSchema),
  /** The view was left in the editor. */
  editing: z.boolean(),
});

export type KeptAnswer = z.infer<typeof answerSchema>;

const kept = stored<z.infer<typeof schema>>('solve', {
  version: 1,
  initial: { answers: [], editing: true },
  read: (data) => schema.parse(data),
});

export const keptAnswer = (question: Params): KeptAnswer | undefined =>
  untracked(() => kept.value.answers.find(({ href }) => href === hrefOf('solve', question)));

export function keepAnswer(question: Params, answer: Omit<KeptAnswer, 'href'>): void {
  const href = hrefOf('solve', question);
  kept.update(({ answers }) => ({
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
  if (!untracked(() => kept.value.editing)) kept.update((current) => ({ ...current, editing: true }));
}

/** The address of the latest answer, if it was left half followed. */
export function halfFollowed(): { href: string; isOpen: boolean } | undefined {
  const { answers, editing } = untracked(() => kept.value);
  const [latest] = answers;
  return latest && latest.index > 0 && !latest.finished ? { href: latest.href, isOpen: !editing } : undefined;
}
