export * from './game.ts';
export * from './link.ts';
export * from './log.ts';
export * from './replay.ts';
export * from './session.ts';
