import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';

const CHECK = `
  const [driver, file] = process.argv.slice(1);
  try {
    const connection = new (require(driver).DatabaseSync)(file, { readOnly: true, timeout: 5000 });
    console.log(connection.prepare('pragma quick_check(1)').get().quick_check);
  } catch (error) {
    console[/CORRUPT|NOTADB/.test(error.sqliteCodeName) ? 'log' : 'error'](error.message);
  }`;

/** SQLite's report of a fault, on one line. */
export const tidyReport = (report: string): string =>
  report
    .replace(/^\*\*\*.*\n/, '')
    .trim()
    .replace(/\s+/g, ' ');

/** Reads every page of a SQLite file. That can take seconds and cannot be interrupted, so another process does it. */
export async function findDamage(file: string, signal: AbortSignal): Promise<string | undefined> {
  const driver = createRequire(import.meta.url).resolve('@photostructure/sqlite');
  const { stdout, stderr } = await promisify(execFile)(process.execPath, ['-e', CHECK, driver, file], { signal });
  const report = tidyReport(stdout);
  if (!report) throw new Error(stderr.trim());
  return report === 'ok' ? undefined : report;
}
