import { describe, expect, it, onTestFinished } from 'vitest';
import { lessonGames } from '../../../store/kept/journey-games.ts';
import { puzzleStruggle, strugglesOf } from './advice.ts';

const blank = { levels: {}, results: [] };
const zoe = {
  levels: { 'one-slide': { stars: 3, unaided: true }, 'go-round': { stars: 2, unaided: false } },
  results: [{ lesson: 'one-slide', at: 1790000000000, moves: 3, par: 1, helped: false }],
};

describe('advice for parents', () => {
  const board = (lesson, helped) => ({ lesson, at: 1, moves: 9, par: 9, helped });
  const struggles = (profile) => strugglesOf(profile).map(({ lesson, kind, count }) => [lesson.id, kind, count]);

  it('counts unfinished tries', () => {
    lessonGames.update(() => ({ 'go-round-alone': { log: '', facts: { earlier: [], tries: 3 } } }));
    onTestFinished(() => lessonGames.update(() => ({})));
    expect(struggles(zoe)).toEqual([['go-round-alone', 'unfinished', 3]]);
  });

  const albumOf = (...tries) => ({ pictures: {}, tries: tries.map(([step, outcome], at) => ({ at, step, outcome })) });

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
