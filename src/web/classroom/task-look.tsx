// How a task is named and pictured, for children and for the teacher.

import type { JSX } from 'preact';
import type { Task } from '../../api/friends/index.ts';
import { CHAPTERS, type Lesson, levelOf, PATH } from '../../coach/index.ts';
import { type Board, parseBoard, rowOf, solvedBoard } from '../../puzzle/index.ts';
import { lettersOf, parseRiddle } from '../../riddles/index.ts';
import { formatNumber } from '../../words/catalogue.ts';
import artwork from '../../words/compiled/artwork.ts';
import text from '../../words/compiled/class.ts';
import lessons from '../../words/compiled/lessons.ts';
import { chapterTint } from '../board/chapter-tint.ts';
import { TILE_COLOURS } from '../board/colours.ts';
import { BUNDLED_FOLDER } from '../pictures/gallery/bundled.ts';
import { animalColour, animalUrl } from '../riddles/animals.ts';
import { numberOf, riddleTitle } from '../riddles/titles.ts';
import { lessonOf, riddleOf, stepOf, subjectOf } from './tasks.ts';

type Named = Pick<Task, 'kind' | 'id'> & Partial<Task>;

export function shortTitleOf(task: Named): string {
  const [lesson, riddle] = [lessonOf(task), riddleOf(task)];
  if (riddle) return riddleTitle(riddle);
  const titles: Record<string, string> = artwork.titles;
  if (lesson) return lessons[lesson.id].title;
  return Object.hasOwn(titles, subjectOf(task)) ? titles[subjectOf(task)]! : task.id;
}

/** With its level or its size, which the picture shows. */
export function titleOf(task: Named): string {
  const [lesson, step, title] = [lessonOf(task), PATH[stepOf(task)], shortTitleOf(task)];
  if (lesson) return text.lessonTitle({ level: levelOf(lesson), title });
  return step ? text.puzzleTitle({ ...step, title }) : title;
}

/** The tiles to bring home are bright, and those that may stand anywhere are blank. */
function Sketch({ lesson: { size, goal, given = [] }, board }: { lesson: Lesson; board: Board }): JSX.Element {
  const { width, height } = size;
  return (
    <svg viewBox={`-1 -1 ${width * 10 + 1} ${height * 10 + 1}`} aria-hidden="true">
      <rect x="-1" y="-1" width={width * 10 + 1} height={height * 10 + 1} rx="2.8" fill="#2a2352" />
      {board.tiles.map((tile, cell) => {
        if (tile === 0) return null;
        const [x, y] = [(cell % width) * 10, Math.floor(cell / width) * 10];
        const counts = !goal || goal.includes(tile) || given.includes(tile);
        return (
          <g key={cell}>
            <rect
              x={x}
              y={y}
              width="9"
              height="9"
              rx="2"
              fill={counts ? TILE_COLOURS[rowOf(size, tile - 1)] : '#ffffff30'}
            />
            {counts && (
              <text x={x + 4.5} y={y + 6.5}>
                {tile}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}

/** Many lessons share a goal, so one that is set shows a board of its own. */
function lastBoardOf({ boards }: Named): Board | undefined {
  try {
    return parseBoard(boards!.at(-1)!);
  } catch {
    return undefined;
  }
}

export function TaskPicture({ task }: { task: Named }): JSX.Element {
  const lesson = lessonOf(task);
  if (lesson) {
    const chapter = CHAPTERS.findIndex((each) => each.lessons.some(({ id }) => id === lesson.id));
    return (
      <span class="task-picture of-lesson" style={chapterTint(chapter)} aria-hidden="true">
        <Sketch lesson={lesson} board={lastBoardOf(task) ?? solvedBoard(lesson.size)} />
        <b>{formatNumber(levelOf(lesson))}</b>
      </span>
    );
  }
  const riddle = riddleOf(task);
  if (riddle) {
    const letter = lettersOf(parseRiddle(riddle.text))[0]!;
    return (
      <span class="task-picture of-riddle" style={`--tint:${animalColour(letter)}`} aria-hidden="true">
        <img src={animalUrl(letter)} alt="" loading="lazy" />
        <b>{formatNumber(numberOf(riddle))}</b>
      </span>
    );
  }
  const step = PATH[stepOf(task)];
  return (
    <span class="task-picture" aria-hidden="true">
      {task.kind === 'picture' && <img src={`${BUNDLED_FOLDER}${subjectOf(task)}.small.webp`} alt="" loading="lazy" />}
      {step && <i style={`--columns:${step.width};--rows:${step.height}`} />}
    </span>
  );
}
