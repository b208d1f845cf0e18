export * from './next-stop.ts';
export * from './riddle-pace.ts';
export * from './thinking.ts';
export type * from './travelled.ts';
