export * from './near-way.ts';
export * from './pace.ts';
export * from './standing.ts';
export * from './steps.ts';
