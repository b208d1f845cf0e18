import { nextTask } from '../../../platform/next-task.ts';
import type { Archive } from '../../../store/archive.ts';
import { addSolvesFor, writeLines } from './archive.ts';
import { deleteHistory } from './database.ts';
import { jsonFile, jsonLine, readSolves } from './json.ts';
import type { Solve } from './solve.ts';

export const speedArchive: Archive<{ solves: readonly Solve[] }> = {
  key: 'speed',
  index: async () => ({}),
  read: async () => JSON.parse(jsonFile((await writeLines(jsonLine)).lines)),
  check: async (data) => ({ solves: await readSolves(new Blob([JSON.stringify(data)]), nextTask) }),
  count: ({ solves }) => solves.length,
  merge: (slot, { solves }) => addSolvesFor(slot, [...new Map(solves.map((solve) => [solve.id, solve])).values()]),
  erase: () => deleteHistory(),
};
