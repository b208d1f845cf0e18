#!/usr/bin/env node
import { reportError } from './errors.ts';
import { runCommand } from './program.ts';

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough: that is no failure.
    if (error.code !== 'EPIPE') reportError(error);
    process.exit();
  });
}

await runCommand(process.argv.slice(2));
