import { type Command, InvalidArgumentError } from 'commander';
import { formatSize, parseBoard, parseSize, requireSolvable, sameSize } from '../../puzzle/index.ts';
import { CommandError, EXIT_NO, EXIT_USAGE } from '../errors.ts';
import { dataFolder } from '../folders.ts';

interface PlayOptions {
  size?: string;
  board?: string;
  plain?: boolean;
  server?: string;
}

const DEFAULT_SIZE = '3x3';

/** One spelling for each server, because the player's token is kept under it. */
function serverAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new InvalidArgumentError('It must be a web address, such as http://localhost:8015.');
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}

async function play(options: PlayOptions): Promise<void> {
  const size = parseSize(options.size ?? DEFAULT_SIZE);
  const board = options.board === undefined ? undefined : requireSolvable(parseBoard(options.board));
  if (board && options.size !== undefined && !sameSize(board, size)) {
    throw new CommandError(`--size is ${formatSize(size)}, but the board is ${formatSize(board)}.`, EXIT_USAGE);
  }
  const { playInTerminal } = await import('../../terminal/index.ts');
  const inOrder = await playInTerminal({ ...options, size: board ?? size, board, folder: dataFolder() });
  // Fetch keeps trying a stalled connection for ten seconds after its request was given up, so do not wait for it.
  process.stdout.write('', () => process.exit(inOrder ? 0 : EXIT_NO));
}

/** Commander hands every word it does not know to the default command, a mistyped command too. */
function refuseUnknownCommand(program: Command): void {
  const [word] = program.args;
  const names = program.commands.map((command) => command.name());
  if (word === undefined || word.startsWith('-') || names.includes(word)) return;
  throw new CommandError(`unknown command '${word}'. The commands are ${names.join(', ')}.`, EXIT_USAGE);
}

export function addPlayCommand(program: Command): void {
  program
    .hook('preSubcommand', refuseUnknownCommand)
    .command('play', { isDefault: true })
    .description('play in the terminal (the default command)')
    .option('--size <WxH>', `width x height, from 2x2 to 20x20 (default: ${DEFAULT_SIZE})`)
    .option('--board <B>', 'practise on this board, such as "1 2 3/4 5 6/0 7 8"')
    .option('--plain', 'lines of text only, for pipes and screen readers')
    .option('--server <URL>', 'play ranked games on this Shuffle server', serverAddress)
    .action(play);
}
