import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Starts the built `shuffle serve` on a free port, with a data folder of its own. Needs no test runner. */
export async function startServer(args = [], { env = {}, cli = CLI } = {}) {
  const home = mkdtempSync(join(tmpdir(), 'shuffle-serve-'));
  const child = spawn(process.execPath, [cli, 'serve', '--port', '0', ...args], {
    env: { ...process.env, DATABASE_URL: undefined, PORT: undefined, SHUFFLE_HOME: home, ...env },
  });
  let [stdout, stderr] = ['', ''];
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  const exited = once(child, 'close').finally(() => rmSync(home, { recursive: true, force: true }));
  const url = await new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      stdout += chunk;
      const address = /(http:\S+)\n/.exec(stdout);
      if (address) resolve(address[1]);
    });
    exited.then(() => reject(new Error(`The server did not start: ${stderr}`)));
  });
  return {
    url,
    home,
    pid: child.pid,
    stdout: () => stdout,
    stderr: () => stderr,
    /** Resolves to the exit code. */
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
