import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { type Command, Option } from 'commander';
import { type DatabaseOptions, databaseOption, withDatabase } from '../database.ts';
import { CommandError } from '../errors.ts';
import { wholeNumber } from '../options.ts';
import { printLine } from '../output.ts';

interface ServeOptions extends DatabaseOptions {
  port: number;
  host: string;
  rateLimit: boolean;
}

const SITE = fileURLToPath(new URL('../../../dist/web', import.meta.url));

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

async function serve(options: ServeOptions): Promise<void> {
  const { buildApp } = await import('../../server/app.ts');
  const { seedPictures } = await import('../../server/pictures/seed.ts');
  await withDatabase(options, async (database) => {
    await seedPictures(database);
    const app = await buildApp({ ...options, database, site: SITE });
    try {
      await app.listen({ host: options.host, port: options.port }).catch((error) => {
        throw listenFailure(error, options);
      });
      const stopped = stopSignal();
      const { port } = app.server.address() as AddressInfo;
      const host = options.host.includes(':') ? `[${options.host}]` : options.host;
      await printLine(`Shuffle is ready at http://${host}:${port}`);
      await stopped;
    } finally {
      await app.close();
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
    .option('--no-rate-limit', 'turn the rate limits off')
    .action(serve);
}
