// Runs every suite, or one with its own options: npm run bench -- solver --file boards.tsv
// A suite is a folder here whose index.ts exports `run(args)`.
import { existsSync, readdirSync } from 'node:fs';

const entryOf = (suite: string): URL => new URL(`./${suite}/index.ts`, import.meta.url);
const suites = readdirSync(new URL('.', import.meta.url)).filter((name) => existsSync(entryOf(name)));
const [chosen, ...args] = process.argv.slice(2);

if (chosen !== undefined && !suites.includes(chosen)) {
  console.error(`There is no suite "${chosen}". Choose one of: ${suites.join(', ')}.`);
  process.exit(2);
}

for (const suite of chosen === undefined ? suites : [chosen]) {
  console.log(`\n${suite}`);
  const { run } = (await import(entryOf(suite).href)) as { run: (args: string[]) => Promise<void> };
  await run(args);
}
