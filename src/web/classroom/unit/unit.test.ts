import { expect, test } from 'vitest';
import { LESSONS } from '../../../coach/index.ts';
import { createSession, newGame } from '../../../game/index.ts';
import { RIDDLES } from '../../../riddles/index.ts';
import { exercisesOf } from '../exercises.ts';
import { titleOf } from '../task-look.tsx';
import { dealTask } from '../teacher/deal-task.ts';
import { IDEAS, UNIT, unitSet } from './unit.ts';

function expectSolved(task) {
  const exercises = exercisesOf(task);
  expect(exercises.length, task.id).toBeGreaterThan(0);
  for (const { start, rules, solve } of exercises) {
    const session = createSession(newGame(start), { ...rules, now: () => 0 });
    for (const direction of solve()) expect(session.act({ type: 'slide', direction, count: 1 }), task.id).toBeTruthy();
    expect(session.game().status, task.id).toBe('solved');
  }
}

test('every task of the unit exists, and has a solution to show', () => {
  for (const idea of IDEAS) {
    for (const task of [dealTask(UNIT[idea].together, 'a'), ...unitSet(idea, 'a').tasks]) {
      expect(titleOf(task)).not.toContain(task.id);
      expectSolved(task);
    }
  }
});

test('so has every lesson and every riddle', { tags: 'slow' }, () => {
  for (const { id } of LESSONS) expectSolved(dealTask({ kind: 'lesson', id }, 'a'));
  for (const { id, fewest } of RIDDLES) {
    expect(exercisesOf({ kind: 'riddle', id, boards: [] })[0].solve(), id).toHaveLength(fewest);
  }
});
