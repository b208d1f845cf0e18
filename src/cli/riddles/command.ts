import { type Command, Option } from 'commander';
import { counted } from '../effort.ts';
import { printLine } from '../output.ts';

export const riddleOption = (): Option =>
  new Option('--riddle <TEXT>', 'a riddle in place of a board, such as "A . ./. 0 . > . . A/. . ."').conflicts('goal');

export function addRiddlesCommand(program: Command): void {
  program
    .command('riddles')
    .description('list the riddles that come with the game, in order')
    .option('--json', 'print a line of JSON for each riddle')
    .action(async ({ json }: { json?: boolean }) => {
      const { RIDDLES } = await import('../../riddles/shipped.ts');
      for (const { id, world, text, fewest } of RIDDLES) {
        await printLine(
          json ? JSON.stringify({ id, world, riddle: text, fewest }) : [id, counted(fewest, 'move'), text].join('\t'),
        );
      }
    });
}
