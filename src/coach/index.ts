export { type Hint, hintFor, shortestHint } from './hint.ts';
export { type Idea, tileMovedBy } from './idea.ts';
export * from './lessons/index.ts';
export { finishedTiles, type Stage, stageReached, stagesOf } from './method/stages.ts';
export { type Goal, methodSteps, type Step } from './method/steps.ts';
export * from './path/index.ts';
export { phrasebook, type Wording } from './phrasebook.ts';
export * from './review/index.ts';
export { sentenceOf } from './turned.ts';
