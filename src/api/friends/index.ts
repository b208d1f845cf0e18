/** Playing together. The first view imports nothing from here. */
export * from '../codes.ts';
export type * from './class-schemas.ts';
export * from './clients.ts';
export * from './grid.ts';
export type * from './group-schemas.ts';
export * from './limits.ts';
export * from './live.ts';
export * from './names.ts';
export type * from './photo-schemas.ts';
