import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Task, taskKey } from '../../api/friends/index.ts';
import text from '../../words/compiled/class-play.ts';
import { openSlot } from '../platform/local.ts';
import { hrefOf, navigate } from '../platform/router.ts';
import { allSeats, bestOf, changeSeat, doneAt, type Seated } from '../profile/seats.ts';
import { boardsOf, stepOf, subjectOf } from '../profile/tasks.ts';
import { faceUrl, who } from '../store/kept/who.ts';
import { Button } from '../ui/button.tsx';
import { MainButton } from '../ui/main-button.tsx';
import { Name } from '../ui/name.tsx';
import { tellStanding } from './class-now.ts';
import { isPresent } from './class-presence.ts';
import { report } from './class-progress.ts';
import type { ClassWays, InClassProps, SetTask } from './class-ways.ts';
import './class-play.css';

function playOf(seat: Seated, task: Task): SetTask | undefined {
  const [key, boards] = [taskKey(task), boardsOf(task)];
  return (
    boards && {
      boards,
      step: stepOf(task),
      follow: (struggling) => tellStanding(seat, key, struggling),
      finish(helped): void {
        changeSeat(seat, ({ unsent }) => ({ unsent: bestOf(unsent, { [key]: helped ? 'hints' : 'alone' }) }));
        void report(seat, null);
      },
    }
  );
}

/** It bears the child's face and name, so that the next child at the tablet sees whose work this is. */
function Back({ seat }: { seat: Seated }): JSX.Element {
  return (
    <Button look="to-tasks" icon="back" href={hrefOf('class', { id: seat.classId })} aria-label={text.back(seat)}>
      <img src={faceUrl(who.value)} alt="" />
      <Name of={seat} />
    </Button>
  );
}

/** A task that is still to do counts wherever the child opens it. Once done, it is set only from the task list. */
function waysOf({ kind, id, classId }: InClassProps): ClassWays | undefined {
  const taskAt = ({ tasks }: Seated): Task | undefined =>
    tasks.find((task) => task.kind === kind && subjectOf(task) === id);
  const isToDo = (seat: Seated, task = taskAt(seat)): boolean => Boolean(task && !doneAt(seat)[taskKey(task)]);
  const own = allSeats().filter(({ slot }) => slot === openSlot);
  const seat = own.find((each) => (classId ? each.classId === classId : isPresent.peek() && isToDo(each)));
  if (!seat) return undefined;
  const task = taskAt(seat);
  const toTasks = (): void => navigate('class', { id: seat.classId }, { replace: true });
  return {
    classId: seat.classId,
    task: task && playOf(seat, task),
    back: <Back seat={seat} />,
    onward: <MainButton icon="next" label={text.myTasks} onClick={toTasks} />,
  };
}

/** The task stays as it was when it opened, whatever the teacher changes meanwhile. */
export default function ClassPlay(props: InClassProps): JSX.Element | null {
  const [ways] = useState(() => waysOf(props));
  const mustAsk = ways !== undefined && !isPresent.value;
  useLayoutEffect(() => {
    if (mustAsk) navigate('class', { id: ways.classId }, { replace: true });
  }, [mustAsk]);
  return mustAsk ? null : props.children(ways);
}
