export * from './client.ts';
export * from './constants.ts';
export * from './errors.ts';
export type { ClientOptions, Fetch } from './line.ts';
export type * from './schemas.ts';
