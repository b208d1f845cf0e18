export * from './attempt.ts';
export * from './deal.ts';
export * from './ladder.ts';
export type * from './lesson.ts';
export * from './plan.ts';
export { lessonSteps } from './rules.ts';
export * from './stars.ts';
