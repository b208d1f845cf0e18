import * as z from 'zod/mini';
import { who } from '../../store/kept/who.ts';

const solves = z.array(z.unknown());

export const backupSchema = z.looseObject({ who: who.schema, saved: z.record(z.string(), z.unknown()) });

type Backup = z.infer<typeof backupSchema>;

/** It had `who` beside the other keys only, and among them the solves that a closed page had yet to file. */
export function upgradeBackup(file: Backup): Backup {
  const history = z.looseObject({ solves }).safeParse(file.speed).data;
  const unfiled = z.object({ data: solves }).safeParse(file.saved['speed.journal']).data?.data ?? [];
  return {
    ...file,
    saved: { ...file.saved, who: { version: 1, data: file.who } },
    ...(history && { speed: { ...history, solves: [...history.solves, ...unfiled] } }),
  };
}
