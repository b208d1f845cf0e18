import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { formatBoard, parseBoard, parseMoves } from '../../puzzle/index.ts';
import { createPlayback } from './playback.ts';

vi.mock('../profile/appearance.ts', () => ({ prefersStillness: () => false }));

const RECORDING = {
  start: parseBoard('0 2 3/1 5 6/4 7 8'),
  moves: parseMoves('U2L2'),
  times: [1000, 2000, 2100, 3000],
};

let clock = 0;
let onFrame: (() => void) | undefined;
function drawFrames(count, msEach) {
  for (let frame = 0; frame < count; frame++) {
    clock += msEach;
    onFrame?.();
  }
}

beforeEach(() => {
  vi.spyOn(performance, 'now').mockImplementation(() => clock);
  vi.stubGlobal('requestAnimationFrame', (draw) => (onFrame = draw));
  vi.stubGlobal('cancelAnimationFrame', () => (onFrame = undefined));
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

function watched(bySlides = false) {
  const playback = createPlayback(RECORDING, undefined, bySlides);
  const heard = [];
  playback.listen(({ slide, hurried }) => heard.push(`${slide.direction}${slide.count}${hurried ? ' hurried' : ''}`));
  return { playback, heard };
}

test('it runs at the recorded times and its speed, and speaks only the moves that leave time for it', () => {
  const { playback, heard } = watched();
  playback.speed.value = 0.5;
  playback.play();
  drawFrames(39, 100);
  expect(playback.index.value).toBe(1);
  drawFrames(21, 100);
  expect(heard).toEqual(['U1', 'U1 hurried', 'L1', 'L1']);
  expect([playback.playing.value, formatBoard(playback.board.value)]).toEqual([false, '1 2 3/4 5 6/7 8 0']);
});

test('a tab that was hidden goes on from where it was', () => {
  const { playback } = watched();
  playback.play();
  drawFrames(1, 60_000);
  expect(playback.index.value).toBe(0);
});

test('by slides, a step makes or takes back a whole run, and a jump is silent', () => {
  const { playback, heard } = watched(true);
  playback.step(1);
  expect(playback.next.value).toEqual({ direction: 'L', count: 2 });
  playback.seek(3);
  for (const _ of [1, 2, 3]) playback.step(-1);
  expect(heard).toEqual(['U2', 'R1', 'D2']);
  expect(playback.board.value).toEqual(RECORDING.start);
});
