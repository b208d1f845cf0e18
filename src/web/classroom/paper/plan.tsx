import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type TaskSet, taskKey } from '../../../api/friends/index.ts';
import words from '../../../words/compiled/term.ts';
import unit from '../../../words/compiled/unit.ts';
import { exercisesOf } from '../exercises.ts';
import { nameOfSet } from '../report/results.ts';
import { TaskPicture, titleOf } from '../task-look.tsx';
import { dealTask } from '../teacher/deal-task.ts';
import { IDEAS, type Idea, UNIT } from '../unit/unit.ts';
import { Diagrams, rulesOf, Solution } from './diagram.tsx';
import { Sheet } from './paper.tsx';

const MINUTES = { idea: 3, together: 7, tasks: 15, question: 5 };

const Heading = ({ part }: { part: keyof typeof MINUTES }): JSX.Element => (
  <h3 class="row apart">
    {words.plan[part]} <small>{words.plan.minutes({ minutes: MINUTES[part] })}</small>
  </h3>
);

const Tasks = ({ tasks }: Pick<TaskSet, 'tasks'>): JSX.Element => (
  <ul class="planned">
    {tasks.map((task) => (
      <li key={taskKey(task)}>
        <TaskPicture task={task} />
        {titleOf(task)}
      </li>
    ))}
  </ul>
);

export function Plan({ idea, set, classId }: { idea: Idea; set: TaskSet; classId: string }): JSX.Element {
  const [text, { together }] = [unit[idea], UNIT[idea]];
  const exercise = useMemo(() => exercisesOf(dealTask(together, classId))[0]!, [idea]);
  const extras = set.tasks.filter(({ extra }) => extra);
  return (
    <Sheet title={nameOfSet(set)} aside={words.plan.lesson({ number: IDEAS.indexOf(idea) + 1 })}>
      <Heading part="idea" />
      <p>{text.idea}</p>
      <Heading part="together" />
      <p>{text.together}</p>
      <div class="together">
        <Diagrams exercise={exercise} />
        <div>
          <b>{titleOf(together)}</b>
          <p>{rulesOf(exercise)}</p>
          <Solution exercise={exercise} />
        </div>
      </div>
      <Heading part="tasks" />
      <Tasks tasks={set.tasks.filter(({ extra }) => !extra)} />
      {extras.length > 0 && <h3>{words.plan.extra}</h3>}
      <Tasks tasks={extras} />
      <Heading part="question" />
      <p>
        <b>{text.question}</b>
      </p>
      <p>{text.answer}</p>
    </Sheet>
  );
}
