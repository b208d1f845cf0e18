import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { LESSONS, roundHint } from '../../../../coach/index.ts';
import { formatBoard, OPPOSITE, parseBoard } from '../../../../puzzle/index.ts';
import { readGame } from '../../../live/kept-games.ts';
import { latestMoves } from '../../../store/kept/games.ts';
import { lessonGames } from '../../../store/kept/journey-games.ts';
import { lessons } from '../../../store/kept/lessons.ts';
import { LessonRun } from './lesson-run.ts';
import { praise } from './praise.ts';

const lessonOf = (id) => LESSONS.find((lesson) => lesson.id === id);
const begin = (id) => new LessonRun(lessonOf(id));
const resume = (id) => LessonRun.resume(lessonOf(id));
const slide = (run, direction) => run.session.value.act({ type: 'slide', direction, count: 1 });
const goodMove = ({ attempt }) => roundHint(attempt, attempt.game.board).move.direction;

function finishRound(run, helped = false) {
  if (helped) run.session.value.act({ type: 'hint' });
  while (run.attempt.game.status === 'playing') slide(run, goodMove(run));
}

function finishLevel(id, helpedRounds) {
  const run = begin(id);
  for (const index of run.lesson.rounds.keys()) {
    if (index > 0) run.nextRound();
    finishRound(run, helpedRounds.includes(index));
  }
  return run;
}

beforeEach(() => {
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('addEventListener', () => {});
  for (const store of [lessons, lessonGames, latestMoves]) store.update(() => store.initial);
});

describe('a set level', () => {
  const BOARDS = ['0 1/3 2', '3 1/0 2', '3 1/2 0'];
  function open(finished = []) {
    const task = { boards: BOARDS.map((board) => parseBoard(board)), finish: (helped) => finished.push(helped) };
    const lesson = lessonOf('one-slide');
    return LessonRun.resume(lesson, task) ?? new LessonRun(lesson, task);
  }

  it('is played on the teacher’s boards, whatever was under way, and a hint outlasts a reload', () => {
    const own = begin('one-slide');
    finishRound(own);
    own.nextRound();
    const finished = [];
    finishRound(open(), true);
    const run = open(finished);
    for (const _ of [1, 2]) {
      expect(finished).toEqual([]);
      run.nextRound();
      finishRound(run);
    }
    expect(run.attempts.map(({ start }) => formatBoard(start))).toEqual(BOARDS);
    expect(finished).toEqual([true]);
  });

  it('is a struggle after many tries at one board, until that is solved', () => {
    const run = open();
    for (const _ of [1, 2, 3, 4]) run.session.value.act({ type: 'hint' });
    for (const _ of [1, 2, 3]) {
      expect(run.struggling).toBe(false);
      run.restartRound();
    }
    expect(run.struggling).toBe(true);
    finishRound(run);
    expect(run.struggling).toBe(false);
    run.nextRound();
    expect(run.struggling).toBe(false);
  });
});

describe('a level', () => {
  it('is stored by its last move', () => {
    finishLevel('go-round-alone', []);
    expect(lessons.value.levels).toEqual({ 'go-round-alone': { stars: 3, unaided: true } });
    expect(resume('go-round-alone')).toBeUndefined();
  });

  it('is not unaided when Show me played a guided board', () => {
    finishLevel('go-round', [1]);
    expect(lessons.value.levels['go-round']).toEqual({ stars: 3, unaided: false });
  });

  it('resumes on the same board, with its moves, its hint and the boards before it', () => {
    const run = begin('steer-alone');
    finishRound(run, true);
    expect(resume('steer-alone').attempt.game.status).toBe('solved');
    run.nextRound();
    slide(run, goodMove(run));
    const summary = ({ attempts }) => attempts.map(({ par, game }) => [par, game.board, game.moves, game.hinted]);
    expect(summary(resume('steer-alone'))).toEqual(summary(run));
  });

  it('is not taken back to an earlier board by a tab that was left behind', () => {
    const ahead = begin('steer-alone');
    const behind = resume('steer-alone');
    onTestFinished(behind.watch());
    finishRound(ahead);
    ahead.nextRound();
    slide(behind, goodMove(behind));
    expect(resume('steer-alone').attempt.start).toEqual(ahead.attempt.start);
  });

  it.each(['1 2/0 3', '2 1 3/4 5 0', '1 2 3/4 5 0'])('starts afresh from the unfit board %s', (start) => {
    begin('whole-3x2');
    lessonGames.update((games) => ({ 'whole-3x2': { ...games['whole-3x2'], start } }));
    expect(resume('whole-3x2')).toBeUndefined();
  });

  it('keeps the board that cannot be solved, and goes on from round to round while it is watched', () => {
    const run = begin('swapped');
    onTestFinished(run.watch());
    for (const direction of 'DRULDRULDRU') slide(run, direction);
    expect(resume('swapped').attempt.game.status).toBe('solved');
    run.nextRound();
    expect(resume('swapped').attempt).toMatchObject({ start: run.attempt.start, round: { mode: 'alone' } });
  });

  it('is back at its start after a restart, though the try before was being watched', () => {
    const run = begin('steer-alone');
    onTestFinished(run.watch());
    slide(run, goodMove(run));
    slide(run, OPPOSITE[run.attempt.game.lastSlide.direction]);
    run.restartRound();
    expect([run.attempt.game.moves, resume('steer-alone').attempt.game.moves]).toEqual([0, 0]);
  });

  it('counts the tries that were restarted or left, and not the one that wins', () => {
    const run = begin('steer-alone');
    const tries = () => readGame(lessonGames, 'steer-alone').facts.tries;
    const move = goodMove(run);
    for (const direction of [move, OPPOSITE[move]]) slide(run, direction);
    expect(tries()).toBe(1);
    run.restartRound();
    finishRound(run);
    expect(tries()).toBe(1);
  });

  it('keeps a hint on the record when its board is started again', () => {
    const run = begin('steer-alone');
    run.session.value.act({ type: 'hint' });
    run.restartRound();
    expect(run.attempt.game.hinted).toBe(true);
  });

  it('tells how to win three stars only when it fell short of them', () => {
    const said = (run) => praise(run.attempts, run.stars).join(' ');
    expect(said(finishLevel('go-round-alone', [2]))).toBe(
      'Level done! You won 3 stars. 5 moves: that is the fewest there can be!',
    );
    expect(said(finishLevel('go-round-alone', [0, 1]))).toMatch(/You won 2 stars.*without one, and you can win three/);
  });
});
