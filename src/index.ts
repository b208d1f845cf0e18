// The public library in Node, where the solver's tables are cached on disk. `portable.ts` is the same for browsers.
// Whatever is exported here must keep working in every later release.
import { reviewer } from './library/reviewer.ts';
import { nodeSolver } from './solver/node/index.ts';

export * from './library/index.ts';
export { type Solution, type SolveOptions, solve } from './solver/node/index.ts';

export const review = /* @__PURE__ */ reviewer(nodeSolver);
