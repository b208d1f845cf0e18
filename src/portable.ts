// The public library for pages and workers. package.json hands it to bundlers in place of `index.ts`.
import { reviewer } from './library/reviewer.ts';
import { portableSolver } from './solver/portable.ts';

export * from './library/index.ts';
export { solve } from './solver/portable.ts';

export const review = /* @__PURE__ */ reviewer(portableSolver);
