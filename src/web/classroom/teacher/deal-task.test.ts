import { describe, expect, it } from 'vitest';
import { taskList } from '../../../api/friends/class-schemas.ts';
import { LESSONS, PATH } from '../../../coach/index.ts';
import { boardsOf, puzzleId } from '../tasks.ts';
import { dealTask } from './deal-task.ts';

const PUZZLE = { kind: 'picture', id: puzzleId('night-owl', 27) };

describe('a task', () => {
  it('of any lesson or step is taken by the server, and can be played', { tags: 'slow' }, () => {
    const lessons = LESSONS.map(({ id }) => dealTask({ kind: 'lesson', id }, 'class'));
    const puzzles = PATH.map((_, step) => dealTask({ kind: 'picture', id: puzzleId('night-owl', step) }, 'class'));
    for (const task of taskList.parse({ tasks: [...lessons, ...puzzles] }).tasks) {
      expect(boardsOf(task), task.id).toHaveLength(task.boards.length);
    }
  });

  it('has the same boards when it is set again, and others in another class', () => {
    expect(dealTask(PUZZLE, 'one')).toEqual(dealTask(PUZZLE, 'one'));
    expect(dealTask(PUZZLE, 'one')).not.toEqual(dealTask(PUZZLE, 'other'));
  });

  it.each([
    { ...PUZZLE, boards: [] },
    { ...PUZZLE, boards: ['2 1 3/4 5 6/7 8 0'] },
    { ...PUZZLE, boards: ['1 2 3/4 5 6/7 8 0'] },
    { kind: 'picture', id: 'night-owl', boards: ['1 2/0 3'] },
    { kind: 'lesson', id: 'one-slide', boards: ['1 2/0 3'] },
    { kind: 'lesson', id: 'from-a-newer-release', boards: ['1 2/0 3'] },
  ])('is not played on the unfit %j', (task) => {
    expect(boardsOf(task)).toBeUndefined();
  });
});
