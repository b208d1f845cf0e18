// The shipped unit: six lessons of half an hour, each about one idea. Their words are in `words/en/unit.json`.
import type { TaskSet, Term } from '../../../api/friends/index.ts';
import type { Skill } from '../../../coach/index.ts';
import { WORLDS, type WorldId } from '../../../riddles/index.ts';
import text from '../../../words/compiled/unit.ts';
import { lessonOf, type Named, riddleOf } from '../tasks.ts';
import { dealTask } from '../teacher/deal-task.ts';

export const IDEAS = ['gap', 'steer', 'room', 'obstacles', 'plan', 'whole'] as const;
export type Idea = (typeof IDEAS)[number];

interface UnitLesson {
  /** Worked through on the projector. */
  readonly together: Named;
  readonly tasks: readonly Named[];
  readonly extra: Named;
}

const lesson = (id: string): Named => ({ kind: 'lesson', id });
const riddle = (id: string): Named => ({ kind: 'riddle', id });
const picture = (id: string): Named => ({ kind: 'picture', id });

export const UNIT: Readonly<Record<Idea, UnitLesson>> = {
  gap: {
    together: riddle('meadow-2'),
    tasks: [lesson('one-slide'), lesson('go-round'), riddle('meadow-1'), picture('night-owl.1')],
    extra: lesson('exactly-four'),
  },
  steer: {
    together: riddle('meadow-4'),
    tasks: [riddle('meadow-3'), lesson('steer'), riddle('meadow-5'), riddle('meadow-6')],
    extra: riddle('meadow-11'),
  },
  room: {
    together: riddle('farm-7'),
    tasks: [riddle('farm-1'), riddle('farm-2'), riddle('farm-3'), lesson('roll'), riddle('farm-4')],
    extra: riddle('farm-9'),
  },
  obstacles: {
    together: riddle('railway-5'),
    tasks: [
      riddle('hills-1'),
      riddle('hills-2'),
      riddle('hills-3'),
      riddle('railway-1'),
      riddle('railway-2'),
      riddle('railway-3'),
    ],
    extra: riddle('hills-6'),
  },
  plan: {
    together: riddle('snow-5'),
    tasks: [lesson('first-plan'), riddle('snow-1'), riddle('snow-2'), riddle('snow-3')],
    extra: riddle('snow-6'),
  },
  whole: {
    together: lesson('column-alone'),
    tasks: [lesson('column'), lesson('whole-3x2'), picture('lift-off.16')],
    extra: picture('night-owl.18'),
  },
};

const IDEA_OF: Readonly<Record<Skill | WorldId, Idea>> = {
  turn: 'gap',
  parity: 'gap',
  steer: 'steer',
  meadow: 'steer',
  column: 'room',
  'row-end': 'room',
  unstick: 'room',
  farm: 'room',
  hills: 'obstacles',
  railway: 'obstacles',
  'look-ahead': 'plan',
  snow: 'plan',
  island: 'plan',
  '3x3': 'whole',
  '4x4': 'whole',
};

/** What a task practises. In a set from the unit, that is what its plan says. */
export function ideaOf(task: Named, set: TaskSet): Idea {
  const planned = planOf(set);
  const isPlanned = (idea: Idea): boolean =>
    [...UNIT[idea].tasks, UNIT[idea].extra].some(({ kind, id }) => kind === task.kind && id === task.id);
  if (planned && isPlanned(planned)) return planned;
  const [skill, world] = [lessonOf(task)?.skill, riddleOf(task)?.world];
  return skill ? IDEA_OF[skill] : world ? IDEA_OF[WORLDS[world - 1]!.id] : 'whole';
}

export const planOf = ({ plan }: TaskSet): Idea | undefined => IDEAS.find((idea) => idea === plan);

/** Its id is always the same, so a second tap makes no second set. */
export function unitSet(idea: Idea, classId: string): TaskSet {
  const { tasks, extra } = UNIT[idea];
  return {
    id: idea,
    name: text[idea].title,
    state: 'draft',
    pupils: null,
    plan: idea,
    tasks: [...tasks.map((task) => dealTask(task, classId)), { ...dealTask(extra, classId), extra: true }],
  };
}

/** One of the class's own, or a lesson of the unit that it has not taken yet. */
export function findSet({ sets }: Term, id: string | undefined, classId: string): TaskSet | undefined {
  const idea = IDEAS.find((each) => each === id);
  return sets.find((set) => set.id === id) ?? (idea && unitSet(idea, classId));
}
