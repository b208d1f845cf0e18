import { type Command, Option } from 'commander';
import type { Parting } from '../../api/ranked/account.ts';
import type * as Errands from '../../terminal/ranked/player.ts';
import { CommandError, EXIT_USAGE, reportError } from '../errors.ts';
import { dataFolder } from '../folders.ts';
import { exitWhenPrinted, onlyServer, serverOption } from '../server.ts';

interface PlayerOptions {
  server?: string;
  yes?: boolean;
  old?: Parting;
}

async function run({ server }: PlayerOptions, choose: (errands: typeof Errands) => Errands.Errand): Promise<void> {
  const errands = await import('../../terminal/ranked/player.ts');
  try {
    await errands.runErrand(dataFolder(), server ?? (await onlyServer()), choose(errands));
  } catch (error) {
    reportError(error instanceof errands.ChoiceNeeded ? new CommandError(error.message, EXIT_USAGE) : error);
  }
  exitWhenPrinted();
}

export function addPlayerCommand(program: Command): void {
  const player = program
    .command('player')
    .description('rename or erase your player on a server, or move it between devices');
  const command = (name: string, description: string): Command =>
    player
      .command(name)
      .description(description)
      .addOption(serverOption('which server (default: the only one that you have played on)'));

  command('show', 'say who this device plays as').action((options: PlayerOptions) => run(options, ({ show }) => show));
  command('rename', 'take a name, which everyone can see in the scores')
    .argument('<name...>')
    .action((words: string[], options: PlayerOptions) => run(options, ({ rename }) => rename(words.join(' '))));
  command('erase', 'remove your name, results and replays from the server for good')
    .option('--yes', 'do not ask first')
    .action((options: PlayerOptions) => run(options, ({ erase }) => erase(options.yes ?? false)));
  command('code', 'print a code that lets another device play as you').action((options: PlayerOptions) =>
    run(options, ({ makeCode }) => makeCode),
  );
  command('redeem', 'play as the player whose other device made the code')
    .argument('<code...>')
    .addOption(
      new Option('--old <CHOICE>', "what becomes of this device's present player (default: ask)").choices([
        'merge',
        'erase',
        'leave',
      ]),
    )
    .action((words: string[], options: PlayerOptions) =>
      run(options, ({ redeem }) => redeem(words.join(' '), options.old)),
    );
}
