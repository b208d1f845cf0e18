import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type TaskSet, taskKey } from '../../../api/friends/index.ts';
import teacher from '../../../words/compiled/class-teacher.ts';
import words from '../../../words/compiled/term.ts';
import { type Exercise, exercisesOf } from '../exercises.ts';
import { nameOfSet } from '../report/results.ts';
import { titleOf } from '../task-look.tsx';
import { Cell, Diagrams, type PaperTile, rulesOf, Solution, tilesOf } from './diagram.tsx';
import { Sheet } from './paper.tsx';

/** Of each sort, as many as the board that needs the most. */
function tilesToCut(exercises: readonly Exercise[]): PaperTile[] {
  const tiles = new Map<string, PaperTile>();
  for (const exercise of exercises) {
    const sorts: string[] = [];
    for (const tile of tilesOf(exercise).filter((each) => each !== undefined)) {
      const sort = `${tile.number ?? ''} ${tile.kind ?? 'free'} ${tile.letter ?? ''}`;
      sorts.push(sort);
      tiles.set(`${sort} ${sorts.filter((other) => other === sort).length}`, tile);
    }
  }
  return [...tiles].sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true })).map(([, tile]) => tile);
}

/** Of a lesson, it has the last board, which needs the most. */
export function Worksheet({ set }: { set: TaskSet }): JSX.Element {
  const text = words.sheet;
  const items = useMemo(
    () =>
      set.tasks.flatMap((task) =>
        exercisesOf(task)
          .slice(-1)
          .map((exercise) => ({ task, exercise })),
      ),
    [set.id],
  );
  return (
    <>
      <Sheet title={nameOfSet(set)} aside={<span class="to-fill">{teacher.name}</span>}>
        <p>{text.how}</p>
        <div class="exercises">
          {items.map(({ task, exercise }) => (
            <section key={taskKey(task)} class={exercise.start.width > 2 ? 'wide' : undefined}>
              <h3>{titleOf(task)}</h3>
              <Diagrams exercise={exercise} />
              <p>{rulesOf(exercise)}</p>
              <p class="lines" />
            </section>
          ))}
        </div>
      </Sheet>
      <Sheet title={nameOfSet(set)} aside={text.tiles}>
        <div class="to-cut">
          {tilesToCut(items.map(({ exercise }) => exercise)).map((tile, index) => (
            <Cell key={index} tile={tile} />
          ))}
        </div>
      </Sheet>
      <Sheet title={nameOfSet(set)} aside={text.answers}>
        <p>{text.aboutAnswers}</p>
        {items.map(({ task, exercise }) => (
          <section key={taskKey(task)}>
            <h3>{titleOf(task)}</h3>
            <Solution exercise={exercise} />
          </section>
        ))}
      </Sheet>
    </>
  );
}
