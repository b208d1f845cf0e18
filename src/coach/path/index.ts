export * from './near-way.ts';
export * from './pace.ts';
export * from './steps.ts';
