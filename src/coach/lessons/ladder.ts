import type { Size } from '../../puzzle/index.ts';
import type { Lesson, Mode, Round, Shape } from './lesson.ts';

const round =
  (mode: Mode) =>
  (least: number, most = least, shape?: Shape): Round => ({ mode, distance: [least, most], shape });
const watch = round('watch');
const guided = round('guided');
const prompted = round('prompted');
const alone = round('alone');
const exact = round('exact');
const plan = round('plan');
const swap = round('swap');

const size = (width: number, height: number): Size => ({ width, height });
const upTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);

const TINY = { size: size(2, 2) };
const SMALL = { size: size(3, 2) };
const MIDDLE = { size: size(3, 3) };
const BIG = { size: size(4, 4) };
const COLUMN = { ...SMALL, goal: [1, 4] };
const ROW_END = { ...MIDDLE, given: [1], goal: [2, 3] };
const NEIGHBOUR = { ...BIG, given: [1], goal: [2] };
const LAST_ROWS = { ...BIG, given: upTo(8) };

// The nearest-looking move wins every 2×2, and no whole board under seven moves from home is a trap for it. So 2×2
// only teaches how to count and plan moves, and a lesson in looking ahead works up to a trap.
// biome-ignore format: a line a lesson keeps the ladder readable as a table
export const CHAPTERS = [
  { id: 'first-slides', lessons: [
    { id: 'one-slide', skill: 'turn', ...TINY, rounds: [watch(1), guided(1), alone(1)] },
    { id: 'go-round', skill: 'turn', ...TINY, rounds: [watch(3), guided(2), guided(4)] },
    { id: 'go-round-alone', skill: 'turn', ...TINY, rounds: [alone(2), alone(3), alone(5)] },
    { id: 'exactly-four', skill: 'turn', ...TINY, rounds: [exact(4), exact(4)] },
    { id: 'first-plan', skill: 'turn', ...TINY, rounds: [plan(1), plan(2), plan(3)] },
  ] },
  { id: 'two-rows', lessons: [
    { id: 'steer', skill: 'steer', ...SMALL, goal: [1], rounds: [watch(6, 7), guided(3, 5), prompted(6, 8)] },
    { id: 'steer-alone', skill: 'steer', ...SMALL, goal: [1], rounds: [alone(2, 4), alone(5, 7), alone(8, 10)] },
    { id: 'roll', skill: 'column', ...COLUMN, rounds: [watch(3, 4, 'roll'), guided(3, 5, 'roll'), alone(3, 5, 'roll')] },
    { id: 'column', skill: 'column', ...COLUMN, rounds: [watch(8, 10, 'trick'), guided(8, 12, 'trick'), prompted(8, 12, 'trick')] },
    { id: 'column-alone', skill: 'column', ...COLUMN, rounds: [alone(5, 8, 'smooth'), alone(8, 11, 'trick'), alone(10, 14, 'trick')] },
    { id: 'stuck', skill: 'unstick', ...COLUMN, rounds: [watch(12, 20, 'stuck'), guided(12, 20, 'stuck'), prompted(12, 20, 'stuck')] },
    { id: 'stuck-alone', skill: 'unstick', ...COLUMN, rounds: [alone(12, 20, 'stuck'), alone(12, 20, 'stuck')] },
    { id: 'whole-3x2', skill: 'column', ...SMALL, rounds: [prompted(8, 12, 'smooth'), alone(8, 12, 'smooth'), alone(13, 18)] },
    { id: 'plan-3x2', skill: 'look-ahead', ...SMALL, rounds: [plan(5, 5, 'fork'), plan(6, 6, 'fork'), plan(7, 7, 'trap')] },
  ] },
  { id: 'top-row', lessons: [
    { id: 'corner', skill: 'steer', ...MIDDLE, goal: [1], rounds: [prompted(5, 7), alone(6, 9), alone(10, 13)] },
    { id: 'row-end', skill: 'row-end', ...ROW_END, rounds: [watch(9, 11, 'trick'), guided(8, 12, 'trick'), prompted(8, 13, 'trick')] },
    { id: 'row-end-alone', skill: 'row-end', ...ROW_END, rounds: [alone(3, 6, 'roll'), alone(8, 11, 'trick'), alone(12, 16, 'trick')] },
    { id: 'row-stuck', skill: 'unstick', ...ROW_END, rounds: [watch(12, 20, 'stuck'), guided(12, 20, 'stuck'), alone(12, 20, 'stuck')] },
    { id: 'top-row', skill: 'row-end', ...MIDDLE, goal: [1, 2, 3], rounds: [prompted(10, 14, 'smooth'), alone(10, 14, 'smooth'), alone(15, 19)] },
    { id: 'exactly-five', skill: 'look-ahead', ...MIDDLE, rounds: [exact(5, 5, 'fork'), exact(7, 7, 'trap'), exact(7, 7, 'trap')] },
  ] },
  { id: 'whole-3x3', lessons: [
    { id: 'bottom-rows', skill: 'column', ...MIDDLE, given: upTo(3), rounds: [guided(9, 13, 'smooth'), alone(9, 13, 'smooth'), alone(14, 19)] },
    { id: 'whole-3x3', skill: '3x3', ...MIDDLE, rounds: [watch(14, 16, 'smooth'), prompted(14, 18, 'smooth')] },
    { id: 'whole-3x3-alone', skill: '3x3', ...MIDDLE, rounds: [alone(10, 13, 'smooth'), alone(15, 18)] },
    { id: 'swapped', skill: 'parity', ...TINY, rounds: [swap(0), alone(4, 6)] },
    { id: 'plan-3x3', skill: 'look-ahead', ...MIDDLE, rounds: [plan(6, 6, 'fork'), plan(7, 7, 'trap'), plan(7, 7, 'trap')] },
    { id: 'mixed-3x3', skill: '3x3', ...MIDDLE, rounds: [alone(20, 22), alone(23, 26)] },
    { id: 'exactly-seven', skill: 'look-ahead', ...MIDDLE, rounds: [exact(7, 7, 'trap'), exact(7, 7, 'trap')] },
  ] },
  { id: 'big-rows', lessons: [
    { id: 'neighbour', skill: 'steer', ...NEIGHBOUR, rounds: [watch(8, 10), guided(8, 12), alone(10, 16)] },
    { id: 'big-row-end', skill: 'row-end', ...BIG, given: [1, 2], goal: [3, 4], rounds: [prompted(10, 16, 'trick'), alone(12, 20, 'trick'), alone(12, 22, 'stuck')] },
    { id: 'big-top-row', skill: 'row-end', ...BIG, goal: upTo(4), rounds: [alone(16, 22, 'smooth'), alone(23, 30)] },
    { id: 'second-row', skill: 'row-end', ...BIG, given: upTo(4), goal: [5, 6, 7, 8], rounds: [prompted(16, 22, 'smooth'), alone(18, 26)] },
    { id: 'plan-steering', skill: 'look-ahead', ...BIG, goal: [1], rounds: [plan(3), plan(4), plan(6)] },
  ] },
  { id: 'whole-4x4', lessons: [
    { id: 'two-columns', skill: 'column', ...LAST_ROWS, goal: [9, 13, 10, 14], rounds: [watch(14, 18, 'smooth'), prompted(14, 20, 'smooth'), alone(14, 22)] },
    { id: 'last-rows', skill: 'column', ...LAST_ROWS, rounds: [alone(14, 20, 'smooth'), alone(21, 28)] },
    { id: 'exactly-eight', skill: 'look-ahead', ...LAST_ROWS, rounds: [exact(8, 8, 'trap'), exact(8, 8, 'trap')] },
    { id: 'whole-4x4', skill: '4x4', ...BIG, rounds: [prompted(24, 40)] },
    { id: 'whole-4x4-alone', skill: '4x4', ...BIG, rounds: [alone(24, 40)] },
    { id: 'champion', skill: '4x4', ...BIG, rounds: [alone(36, 80)] },
  ] },
] as const satisfies readonly { id: string; lessons: readonly Lesson[] }[];

export type LessonId = (typeof CHAPTERS)[number]['lessons'][number]['id'];

export const LESSONS: readonly Lesson<LessonId>[] = CHAPTERS.flatMap(({ lessons }): Lesson<LessonId>[] => [...lessons]);

/** A lesson's number on the map, from 1. */
export const levelOf = ({ id }: Lesson): number => LESSONS.findIndex((lesson) => lesson.id === id) + 1;
