// Holds each language, or those named, against the English.
import { languageFaults } from './faults.ts';
import { translatedTags } from './sources.ts';

const all = ['en', ...translatedTags()];
const asked = process.argv.slice(2);

for (const tag of asked.length ? asked : all) {
  const faults = all.includes(tag) ? languageFaults(tag) : [`${tag}: there is no folder src/words/${tag}`];
  for (const fault of faults) console.error(fault);
  console.log(`${tag}: ${faults.length ? `${faults.length} to mend` : 'complete'}`);
  if (faults.length) process.exitCode = 1;
}
