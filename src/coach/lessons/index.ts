export * from './attempt.ts';
export * from './deal.ts';
export * from './ladder.ts';
export type * from './lesson.ts';
