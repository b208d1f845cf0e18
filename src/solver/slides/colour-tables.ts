import { rowOf } from '../../puzzle/index.ts';
import { type Allocate, createFile, sectionsOf, wordsOf } from '../table-file.ts';
import type { Work } from '../work.ts';
import { type Coder, codeOf, flipTable, LowHalves } from './codes.ts';
import { ColourFlood } from './colour-flood.ts';
import type { ColourPlan, Ending } from './colourings.ts';
import { type View, viewsOf } from './views.ts';

/** The tables of one ending. */
export interface ColourTables extends Coder {
  readonly ending: Ending;
  readonly views: readonly View[];
}

/** The file has a section for each colouring of each ending. */
export function openColourTables(plan: ColourPlan, file: Uint8Array): ColourTables[] {
  const sections = sectionsOf(file);
  const halves = new LowHalves(plan);
  return plan.endings.map((ending) => {
    const tables = ending.colourings.map((colours) => ({
      ...halves.blocksOf(codeOf(colours)),
      colours,
      bits: wordsOf(sections.shift()!),
    }));
    return { ending, halves, flips: flipTable(ending), views: viewsOf(ending, tables) };
  });
}

export function* buildColourTables(
  plan: ColourPlan,
  allocate: Allocate,
  onProgress: (done: number) => void,
): Work<Uint8Array> {
  const halves = new LowHalves(plan);
  const lengths = plan.endings.flatMap(({ colourings }) =>
    colourings.map((colours) => halves.blocksOf(codeOf(colours)).words * (plan.width + plan.height) * 4),
  );
  const file = createFile(lengths, allocate);
  const sections = sectionsOf(file);
  let built = 0;
  for (const ending of plan.endings) {
    const flood = new ColourFlood(ending, halves, Math.max(...lengths) / 4);
    for (const colours of ending.colourings) {
      const report = (done: number): void => onProgress(Math.min(0.99, (built + done) / lengths.length));
      yield* flood.fill(wordsOf(sections[built]!), rowOf(ending, ending.gapHome), codeOf(colours), report);
      built++;
    }
  }
  return file;
}
