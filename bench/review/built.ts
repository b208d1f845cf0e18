const built = (path: string): Promise<unknown> => import(new URL(`../../dist/${path}`, import.meta.url).href);

export const coach = (await built('coach/index.js')) as typeof import('../../src/coach/index.ts');
export const puzzle = (await built('puzzle/index.js')) as typeof import('../../src/puzzle/index.ts');
export const node = (await built('solver/node/index.js')) as typeof import('../../src/solver/node/index.ts');
export const solving = (await built('solver/index.js')) as typeof import('../../src/solver/index.ts');
