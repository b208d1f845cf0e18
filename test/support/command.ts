import { format } from 'node:util';
import { vi } from 'vitest';
import { runCommand } from '../../src/cli/program.ts';
import { scratchFolder } from './cli.ts';

/**
 * As `shuffle` in cli.ts, but in this process, which saves a quarter of a second each time. A command that reads its
 * input, starts threads, changes the language or ends the process needs that one.
 */
export async function command(args, { home = scratchFolder(), env = {} } = {}) {
  const printed = { stdout: '', stderr: '' };
  const noteIn = (stream) => (text) => Boolean((printed[stream] += text));
  const spies = [
    vi.spyOn(process.stdout, 'write').mockImplementation(noteIn('stdout')),
    vi.spyOn(process.stderr, 'write').mockImplementation(noteIn('stderr')),
    vi.spyOn(console, 'error').mockImplementation((...parts) => noteIn('stderr')(`${format(...parts)}\n`)),
  ];
  const settings = { DATABASE_URL: undefined, PORT: undefined, SHUFFLE_HOME: home, ...env };
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
  try {
    await runCommand(args);
    return { status: process.exitCode ?? 0, ...printed };
  } finally {
    process.exitCode = undefined;
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
  }
}
