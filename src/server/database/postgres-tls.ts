// Reads `sslmode` and its files as psql does. node-postgres takes `prefer` and `require` for `verify-full`.
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import pg from 'pg';

const OWN_PARAMETER = /^(sslmode|sslrootcert|sslcert|sslkey|uselibpqcompat)=/;
const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];

/** The ways to connect that the address allows, in the order in which to try them. */
export function waysToConnect(url: string): pg.ClientConfig[] {
  const [, address, query = ''] = /^([^?]*)(?:\?(.*))?$/s.exec(url)!;
  const parameters = new URLSearchParams(query);
  const setting = (name: string): string | undefined =>
    parameters.get(name) || process.env[`PG${name.toUpperCase()}`] || undefined;
  const systemRoots = setting('sslrootcert') === 'system';
  const mode = setting('sslmode') ?? (systemRoots ? 'verify-full' : 'prefer');
  // These two spellings are node-postgres's own, and keep their meaning.
  if (mode === 'no-verify' || (parameters.has('ssl') && !parameters.has('sslmode'))) return [{ connectionString: url }];
  if (!MODES.includes(mode)) throw new Error(`sslmode must be one of ${MODES.join(', ')}`);

  const connectionString = `${address}?${query
    .split('&')
    .filter((pair) => !OWN_PARAMETER.test(pair) && !pair.startsWith('ssl='))
    .join('&')}`;
  const { host } = new pg.Client({ connectionString });
  const plain = { connectionString, ssl: false };
  if (mode === 'disable' || host.startsWith('/')) return [plain];

  function fileOf(name: string, usualName: string): Buffer | undefined {
    const usual = join(homedir(), '.postgresql', usualName);
    const file = setting(name) ?? (existsSync(usual) ? usual : undefined);
    return file === undefined ? undefined : readFileSync(file);
  }
  const ca = systemRoots ? undefined : fileOf('sslrootcert', 'root.crt');
  if (mode === 'verify-ca' && !ca) throw new Error('sslmode=verify-ca needs a certificate, named by sslrootcert');
  const ssl: ConnectionOptions = {
    host,
    ca,
    cert: fileOf('sslcert', 'postgresql.crt'),
    key: fileOf('sslkey', 'postgresql.key'),
    rejectUnauthorized: mode === 'verify-full' || systemRoots || ca !== undefined,
    ...(mode !== 'verify-full' && !systemRoots && { checkServerIdentity: () => undefined }),
  };
  const secure = { connectionString, ssl };
  if (mode === 'allow') return [plain, secure];
  return mode === 'prefer' ? [secure, plain] : [secure];
}
