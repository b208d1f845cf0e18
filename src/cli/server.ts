import { InvalidArgumentError, Option } from 'commander';
import { CommandError, EXIT_USAGE, printNote } from './errors.ts';
import { dataFolder } from './folders.ts';

/** One spelling for each server, because the player's token is kept under it. */
function serverAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new InvalidArgumentError('It must be a web address, such as http://localhost:8015.');
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}

export const serverOption = (description: string): Option =>
  new Option('--server <URL>', description).argParser(serverAddress);

/** The one server that this device has played on, for a command that names none. */
export async function onlyServer(): Promise<string> {
  const { knownServers } = await import('../terminal/storage/account.ts');
  const servers = await knownServers(dataFolder(), ({ text }) => printNote(text));
  if (servers.length === 1) return servers[0]!;
  const advice = servers.length
    ? `You have played on ${servers.join(', ')}. Choose one with --server.`
    : 'Name the server, such as --server http://localhost:8015.';
  throw new CommandError(advice, EXIT_USAGE);
}

/** Fetch keeps trying a stalled connection for ten seconds after its request was given up, so do not wait for it. */
export function exitWhenPrinted(code = process.exitCode): void {
  process.stderr.write('', () => process.stdout.write('', () => process.exit(code)));
}
