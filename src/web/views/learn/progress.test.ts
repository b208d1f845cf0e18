import { describe, expect, it, onTestFinished } from 'vitest';
import { LESSONS } from '../../../coach/index.ts';
import { lessonGames } from '../../store/kept/journey-games.ts';
import { withLevel } from '../../store/kept/lessons.ts';
import { masteryOf, puzzleAlone, puzzleStruggle, skillsAlone, strugglesOf } from './advice.ts';
import { nextLesson } from './progress.ts';

const blank = { levels: {}, results: [] };
const zoe = {
  levels: { 'one-slide': { stars: 3, unaided: true }, 'go-round': { stars: 2, unaided: false } },
  results: [{ lesson: 'one-slide', at: 1790000000000, moves: 3, par: 1, helped: false }],
};

describe('progress', () => {
  const finish = (profile, ids, unaided = true) =>
    ids.reduce((so, id) => withLevel(so, id, { stars: 3, unaided }), profile);

  it('points past the furthest level, then back to skipped ones', () => {
    expect(nextLesson(blank).id).toBe('one-slide');
    expect(nextLesson(finish(blank, ['steer'])).id).toBe('steer-alone');
    expect(nextLesson(finish(zoe, ['champion'])).id).toBe('go-round-alone');
    expect(
      nextLesson(
        finish(
          blank,
          LESSONS.map(({ id }) => id),
        ),
      ),
    ).toBeUndefined();
  });

  it('calls a skill mastered only when every level of it was done without a hint', () => {
    const turning = ['one-slide', 'go-round', 'go-round-alone', 'exactly-four', 'first-plan'];
    expect(masteryOf(blank, 'turn').stage).toBe('new');
    expect(masteryOf(finish(zoe, turning, false), 'turn')).toEqual({ stage: 'learning', unaided: 1, levels: 5 });
    expect(masteryOf(finish(zoe, turning), 'turn').stage).toBe('mastered');
  });
});

describe('advice for parents', () => {
  const board = (lesson, helped) => ({ lesson, at: 1, moves: 9, par: 9, helped });
  const struggles = (profile) => strugglesOf(profile).map(({ lesson, kind, count }) => [lesson.id, kind, count]);

  it('credits a skill only for a board played without arrows or hints', () => {
    expect(skillsAlone(zoe)).toEqual(['turn']);
    expect(skillsAlone(withLevel(blank, 'steer', { stars: 3, unaided: true }))).toEqual([]);
    expect(skillsAlone(withLevel(blank, 'steer-alone', { stars: 2, unaided: false }))).toEqual([]);
  });

  it('counts unfinished tries, and takes back a skill that keeps failing', () => {
    lessonGames.update(() => ({ 'go-round-alone': { log: '', facts: { earlier: [], tries: 3 } } }));
    onTestFinished(() => lessonGames.update(() => ({})));
    expect(struggles(zoe)).toEqual([['go-round-alone', 'unfinished', 3]]);
    expect(skillsAlone(zoe)).toEqual([]);
  });

  const albumOf = (...tries) => ({ pictures: {}, tries: tries.map(([step, outcome], at) => ({ at, step, outcome })) });

  it('credits a picture puzzle only if it went easily and had no arrows', () => {
    expect(puzzleAlone(albumOf([0, 'easy'], [9, 'fine']))).toBeUndefined();
    expect(puzzleAlone(albumOf([3, 'easy'], [9, 'fine']))).toEqual({ width: 3, height: 2, distance: 3 });
  });

  it('names a hard picture puzzle until one as far on has gone well', () => {
    expect(puzzleStruggle(albumOf([9, 'hard'], [4, 'fine']))).toMatchObject({ height: 3, count: 1, latest: 2 });
    expect(puzzleStruggle(albumOf([9, 'hard'], [9, 'fine']))).toBeUndefined();
  });

  it('forgets hints once the skill has been shown alone', () => {
    const results = [board('roll', false), board('roll', true), board('roll', true)];
    expect(struggles({ ...blank, results })).toEqual([['roll', 'hints', 2]]);
    expect(struggles({ ...blank, results: [...results, board('column-alone', false)] })).toEqual([]);
  });
});
