import { type AddressInfo, isIP } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_COPY_SPACE_MB } from '../../api/copies/limits.ts';
import { DEFAULT_PHOTO_SPACE_MB } from '../../api/friends/limits.ts';
import { type DatabaseOptions, databaseOption, withDatabase } from '../database.ts';
import { CommandError } from '../errors.ts';
import { wholeNumber } from '../options.ts';
import { printLine } from '../output.ts';

interface ServeOptions extends DatabaseOptions {
  port: number;
  host: string;
  rateLimit: boolean;
  generatedNames?: boolean;
  photoUploads: boolean;
  photoSpace: number;
  copies: boolean;
  copySpace: number;
  trustProxy?: string;
  metrics?: boolean;
  logRequests?: boolean;
}

const SITE = fileURLToPath(new URL('../../../dist/web', import.meta.url));
const SHUTDOWN_GRACE_MS = 5000;
/** Within the ten seconds that Docker waits before it kills. */
const SHUTDOWN_DEADLINE_MS = 8000;

function proxyList(text: string): string {
  function isProxy(item: string): boolean {
    const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(item) ?? [];
    return isIP(address) !== 0 && Number(bits) >= 1 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
  }
  if (text.split(',').every((item) => isProxy(item.trim()))) return text;
  throw new InvalidArgumentError('It must list addresses or ranges, such as 127.0.0.1,10.0.0.0/8.');
}

function listenFailure(error: NodeJS.ErrnoException, { host, port }: ServeOptions): CommandError {
  const causes: Record<string, string> = {
    EADDRINUSE: `Port ${port} is already in use. Choose another with --port.`,
    EACCES: `This user may not listen on port ${port}. Choose one above 1023 with --port.`,
    EADDRNOTAVAIL: `${host} is not an address of this machine. Check --host.`,
  };
  return new CommandError(causes[error.code ?? ''] ?? `Cannot listen on ${host}, port ${port}: ${error.message}`);
}

function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => resolve());
  });
}

async function greet(listening: AddressInfo, { host, trustProxy }: ServeOptions): Promise<void> {
  const { invitation, readyLine } = await import('../serve/greeting.ts');
  // Behind a proxy, players use the proxy's address.
  const lines = trustProxy
    ? []
    : invitation(listening, networkInterfaces(), process.stdout.isTTY && process.stdout.hasColors());
  await printLine([readyLine(host, listening), ...lines].join('\n'));
}

/** Nothing is lost by this: a result is acknowledged only after its commit. */
function abandonDatabase(): void {
  console.error('The database did not answer in time, so Shuffle stopped without it.');
  process.exit();
}

async function serve(options: ServeOptions): Promise<void> {
  // Left alone, V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=30');
  const { buildApp } = await import('../../server/app.ts');
  const { seedPictures } = await import('../../server/pictures/seed.ts');
  const { keepHouse } = await import('../../server/housekeeping.ts');
  await withDatabase(options, async (database) => {
    await seedPictures(database);
    const logRequest = options.logRequests ? console.log : undefined;
    const app = await buildApp({ ...options, database, site: SITE, logRequest });
    const stopHousekeeping = keepHouse(database, console.error);
    try {
      await app.listen({ host: options.host, port: options.port }).catch((error) => {
        throw listenFailure(error, options);
      });
      const stopped = stopSignal();
      await greet(app.server.address() as AddressInfo, options);
      await stopped;
    } finally {
      // Requests in progress are answered, but neither a stalled client nor a frozen database can hold the server open.
      setTimeout(() => app.server.closeAllConnections(), SHUTDOWN_GRACE_MS).unref();
      setTimeout(abandonDatabase, SHUTDOWN_DEADLINE_MS).unref();
      await app.close();
      await stopHousekeeping();
    }
  });
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('host the web game and its high scores')
    .addOption(
      new Option('--port <N>', '0 picks a free one').env('PORT').argParser(wholeNumber(0, 65_535)).default(8015),
    )
    .option('--host <ADDRESS>', '0.0.0.0 lets other devices in', '127.0.0.1')
    .addOption(databaseOption())
    .option('--generated-names', 'allow only the names that the server suggests')
    .option('--no-photo-uploads', "refuse players' own photos in sent puzzles")
    .option(
      '--photo-space <MB>',
      'room for all sent photos together',
      wholeNumber(1, 1_000_000),
      DEFAULT_PHOTO_SPACE_MB,
    )
    .option('--no-copies', "keep no encrypted copies of players' progress")
    .option('--copy-space <MB>', 'room for all copies together', wholeNumber(1, 1_000_000), DEFAULT_COPY_SPACE_MB)
    .option('--trust-proxy <ADDRESSES>', 'believe X-Forwarded-For from these addresses or ranges', proxyList)
    .option('--no-rate-limit', 'turn the rate limits off')
    .option('--metrics', 'serve figures for Prometheus at /metrics')
    .option('--log-requests', 'print a line for each request, with no addresses or tokens')
    .action(serve);
}
