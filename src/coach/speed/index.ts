export * from './advice.ts';
export * from './drill.ts';
export * from './fewest.ts';
export * from './ghost.ts';
export { findPhase, isPhaseDone, type Phase, plansOf, type Way } from './phases.ts';
export * from './splits.ts';
