import { describe, expect, it } from 'vitest';
import { LESSONS } from '../../../coach/index.ts';
import { masteryOf, skillsAlone, strugglesOf } from './advice.ts';
import { mergeProfiles, nextLesson, totalStars, withLevel } from './progress.ts';
import { readProgressFile, writeProgressFile } from './progress-file.ts';

const VERSION_1 = `{"format":"shuffle-learn","version":1,"profiles":[{"id":"a-b-c","name":"Zoë","colour":2,"readAloud":true,
  "levels":{"one-slide":{"stars":3,"unaided":true},"go-round":{"stars":2,"unaided":false}},
  "results":[{"lesson":"one-slide","at":1790000000000,"moves":3,"par":1,"helped":false}]}]}`;

const read = (text) => readProgressFile(new Blob([text]));
const [zoe] = await read(VERSION_1);
const blank = { id: 'blank', name: '', colour: 0, readAloud: false, levels: {}, results: [] };

describe('a progress file', () => {
  it('of version 1 opens whole, and is written back the same', () => {
    expect(JSON.parse(writeProgressFile([zoe]))).toEqual(JSON.parse(VERSION_1));
    expect(totalStars(zoe)).toBe(5);
  });

  it('keeps the stars when only an unfinished level is damaged', async () => {
    const [opened] = await read(VERSION_1.replace('"colour"', '"unfinished":{"roll":7},"colour"'));
    expect(opened).toEqual({ ...zoe, unfinished: {} });
  });

  it.each([
    ['{"format":"shuffle-learn"}', 'damaged'],
    ['', 'not-progress'],
    ['[1, 2]', 'not-progress'],
    ['{"version":1,"profiles":[]}', 'not-progress'],
    [VERSION_1.replace('"version":1', '"version":2'), 'newer'],
    [VERSION_1.replace('"stars":3', '"stars":9'), 'damaged'],
    [VERSION_1.replace('"par":1', '"par":0'), 'damaged'],
    [VERSION_1.replace('1790000000000', '1e300'), 'damaged'],
  ])('is refused with its reason (%#)', async (text, refusal) => {
    expect(await read(text)).toBe(refusal);
  });
});

describe('importing', () => {
  it('keeps the best of both, and repeats nothing', () => {
    const later = { lesson: 'roll', at: 1790000009000, moves: 4, par: 4, helped: true };
    const here = { ...zoe, levels: { 'go-round': { stars: 1, unaided: true } }, results: [later] };
    const [merged] = mergeProfiles([here], [zoe]);
    expect(merged.levels).toEqual({
      'one-slide': { stars: 3, unaided: true },
      'go-round': { stars: 2, unaided: true },
    });
    expect(merged.results).toEqual([...zoe.results, later]);
    expect(mergeProfiles([merged], [zoe])).toEqual([merged]);
  });

  it('joins a child to their namesake from another device, however often', () => {
    const here = { ...blank, name: 'zoë', levels: { roll: { stars: 1, unaided: false } } };
    const merged = mergeProfiles([here], [zoe]);
    expect(merged).toEqual([{ ...here, levels: { ...here.levels, ...zoe.levels }, results: zoe.results }]);
    expect(mergeProfiles(merged, [zoe])).toEqual(merged);
  });

  it('keeps apart the nameless, and two children who share a name in the file', () => {
    const nameless = { ...zoe, name: '' };
    expect(mergeProfiles([nameless], [{ ...nameless, id: 'other' }])).toHaveLength(2);
    const twins = [zoe, { ...zoe, id: 'other' }];
    expect(mergeProfiles([zoe], twins)).toEqual(twins);
    const once = mergeProfiles([{ ...zoe, id: 'here' }], twins);
    expect(once).toHaveLength(2);
    expect(mergeProfiles(once, twins)).toEqual(once);
  });

  it('replaces an unused profile, but keeps a named one', () => {
    expect(mergeProfiles([blank], [zoe])).toEqual([zoe]);
    expect(mergeProfiles([{ ...blank, name: 'Sam' }], [zoe])).toHaveLength(2);
  });
});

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
    const turning = ['one-slide', 'go-round', 'go-round-alone'];
    expect(masteryOf(blank, 'turn').stage).toBe('new');
    expect(masteryOf(finish(zoe, turning, false), 'turn')).toEqual({ stage: 'learning', unaided: 1, levels: 3 });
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
    const stuck = { ...zoe, unfinished: { 'go-round-alone': { tries: 3, boards: [] } } };
    expect(struggles(stuck)).toEqual([['go-round-alone', 'unfinished', 3]]);
    expect(skillsAlone(stuck)).toEqual([]);
  });

  it('forgets hints once the skill has been shown alone', () => {
    const results = [board('roll', false), board('roll', true), board('roll', true)];
    expect(struggles({ ...blank, results })).toEqual([['roll', 'hints', 2]]);
    expect(struggles({ ...blank, results: [...results, board('column-alone', false)] })).toEqual([]);
  });
});
