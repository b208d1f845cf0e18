import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyMoves, countSlides, DIRECTIONS, formatBoard, formatMoves, parseBoard } from '../puzzle/index.ts';
import { elapsedMs, eventsOf, newGame, recordingOf, reduce, replay, replayRecording } from './index.ts';

const START = parseBoard('1 2 3/4 5 6/0 7 8');
const slide = (direction, at, count = 1) => ({ type: 'slide', direction, count, at });
const play = (...events) => events.reduce((game, event) => reduce(game, event), newGame(START));

describe('a game', () => {
  it('counts tiles as moves, and a straight run as one slide however it was entered', () => {
    expect(play(slide('L', 5, 2))).toMatchObject({ moves: 2, slides: 1, status: 'solved' });
    expect(play(slide('L', 5), slide('L', 9))).toMatchObject({ moves: 2, slides: 1, status: 'solved' });
  });

  it('logs and counts an undo', () => {
    const game = play(slide('D', 1, 2), { type: 'undo', at: 2 }, { type: 'undo', at: 3 });
    expect(formatBoard(game.board)).toBe(formatBoard(START));
    expect([game.moves, game.slides, formatMoves(recordingOf(game).moves)]).toEqual([4, 2, 'D2U2']);
  });

  it('leaves a pause out of the time, and blocks moves during it', () => {
    const paused = play({ type: 'pause', at: 100 }, slide('L', 200));
    expect([paused.moves, elapsedMs(paused, 5000)]).toEqual([0, 100]);
    const won = [{ type: 'resume', at: 1100 }, slide('L', 1150, 2)].reduce(
      (game, event) => reduce(game, event),
      paused,
    );
    expect([elapsedMs(won, 9000), recordingOf(won).times]).toEqual([150, [150, 150]]);
  });

  it.each([
    ['a slide through the wall', [slide('R', 1)], 0],
    ['too long a slide', [slide('L', 1, 3)], 0],
    ['time running backwards', [slide('L', 10), slide('L', 9)], 1],
    ['a move with no time', [slide('L', undefined)], 0],
    ['a move after the win', [slide('L', 1, 2), slide('R', 2)], 1],
    ['an event of no known type', [{ type: 'jump', at: 1 }], 0],
  ])('refuses %s', (_, events, index) => {
    expect(replay(START, events).refusedAt).toBe(index);
  });

  it('comes out the same live, from its log, and from its recording', () => {
    const action = fc.oneof(
      {
        weight: 4,
        arbitrary: fc.record({
          type: fc.constant('slide'),
          direction: fc.constantFrom(...DIRECTIONS),
          count: fc.integer({ min: 1, max: 2 }),
        }),
      },
      fc.record({ type: fc.constantFrom('undo', 'pause', 'resume', 'resume', 'hint') }),
    );
    fc.assert(
      fc.property(fc.array(action, { size: 'medium' }), (actions) => {
        const live = play(...actions.map((event, index) => ({ ...event, at: index * 7 })));
        expect(replay(START, JSON.parse(JSON.stringify(eventsOf(live)))).game).toEqual(live);
        const recording = recordingOf(live);
        expect(applyMoves(START, recording.moves)).toEqual(live.board);
        expect(replayRecording(recording).game).toMatchObject({
          moves: live.moves,
          slides: countSlides(recording.moves),
          board: live.board,
        });
        expect(live.slides).toBe(countSlides(recording.moves));
      }),
    );
  });
});
