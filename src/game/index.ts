export * from './game.ts';
export * from './replay.ts';
