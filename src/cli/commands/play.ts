import { type Command, Option } from 'commander';
import { DAILY_SIZE } from '../../api/constants.ts';
import { formatSize, MIXES, type Mix, parseBoard, parseSize, requireSolvable, sameSize } from '../../puzzle/index.ts';
import { canFillScreen } from '../../terminal/full-screen.ts';
import { CommandError, EXIT_NO, EXIT_USAGE } from '../errors.ts';
import { dataFolder } from '../folders.ts';
import { addLanguageOption, systemLanguage, useLanguage } from '../language.ts';
import { exitWhenPrinted, onlyServer, serverOption } from '../server.ts';

interface PlayOptions {
  size?: string;
  board?: string;
  mix: Mix;
  daily?: boolean;
  plain?: boolean;
  server?: string;
  lang?: string;
}

const DEFAULT_SIZE = '3x3';

async function play(options: PlayOptions): Promise<void> {
  const { daily = false } = options;
  // Programs read plain mode, so it stays English unless asked.
  if (!options.lang && !options.plain && canFillScreen()) await useLanguage(systemLanguage(process.env));
  const size = parseSize(options.size ?? (daily ? DAILY_SIZE : DEFAULT_SIZE));
  if (daily && (formatSize(size) !== DAILY_SIZE || options.mix !== 'full')) {
    throw new CommandError(`The daily board is a full mix of ${DAILY_SIZE}.`, EXIT_USAGE);
  }
  const board = options.board === undefined ? undefined : requireSolvable(parseBoard(options.board));
  if (board && options.size !== undefined && !sameSize(board, size)) {
    throw new CommandError(`--size is ${formatSize(size)}, but the board is ${formatSize(board)}.`, EXIT_USAGE);
  }
  const server = options.server ?? (daily ? await onlyServer() : undefined);
  const { playInTerminal } = await import('../../terminal/index.ts');
  const inOrder = await playInTerminal({ ...options, size: board ?? size, board, daily, server, folder: dataFolder() });
  exitWhenPrinted(inOrder ? 0 : EXIT_NO);
}

/** Commander hands every word it does not know to the default command, a mistyped command too. */
function refuseUnknownCommand(program: Command): void {
  const [word] = program.args;
  const names = program.commands.map((command) => command.name());
  if (word === undefined || word.startsWith('-') || names.includes(word)) return;
  throw new CommandError(`unknown command '${word}'. The commands are ${names.join(', ')}.`, EXIT_USAGE);
}

export function addPlayCommand(program: Command): void {
  const command = program
    .hook('preSubcommand', refuseUnknownCommand)
    .command('play', { isDefault: true })
    .description('play in the terminal (the default command)')
    .option('--size <WxH>', `width x height, from 2x2 to 20x20 (default: ${DEFAULT_SIZE})`)
    .option('--board <B>', 'practise on this board, such as "1 2 3/4 5 6/0 7 8"')
    .addOption(
      new Option('--mix <MIX>', 'how well to shuffle; only a full mix ranks or sets the record')
        .choices(MIXES)
        .default('full')
        .conflicts('board'),
    )
    .addOption(new Option('--daily', "play the server's board of the day, which ranks once").conflicts('board'))
    .option('--plain', 'lines of text only, for pipes and screen readers')
    .addOption(serverOption('play ranked games on this Shuffle server'))
    .action(play);
  addLanguageOption(command, "the game's language (default: the system's, or English in plain mode)");
}
