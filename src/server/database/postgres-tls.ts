// Gives TLS settings the meaning that they have to psql. The driver works out what to verify; this adds what it lacks.
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import pg from 'pg';

const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];
const USUAL_FILES = {
  sslrootcert: 'root.crt',
  sslcrl: 'root.crl',
  sslcert: 'postgresql.crt',
  sslkey: 'postgresql.key',
};
/** Safeguards that the driver would ignore, each with its values that ask for nothing. */
const UNSUPPORTED = {
  sslcrldir: [],
  require_auth: [],
  requirepeer: [],
  requiressl: ['0'],
  sslcertmode: ['allow'],
  gssencmode: ['disable', 'prefer'],
  ssl_min_protocol_version: ['TLSv1', 'TLSv1.1', 'TLSv1.2'],
};
const TLS_PARAMETER = /^(ssl|sslmode|sslrootcert|sslcert|sslkey|uselibpqcompat)=/;

type Settings = (name: string) => string | undefined;

export interface Ways {
  readonly first: pg.PoolConfig;
  /** For a new connection whose first way failed with an error that `mayFollow`. */
  readonly second?: { readonly config: pg.PoolConfig; readonly mayFollow: (error: Error) => boolean };
}

const isRefusal = (error: Error): boolean => error instanceof pg.DatabaseError;
const declinesTls = (error: Error): boolean => error.message === 'The server does not support SSL connections';

/** The driver binds the channel where it can. This also hangs up, before any password is sent, where it cannot. */
class BoundClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super(config);
    const { connection } = this;
    let isBound = false;
    function refuse(): void {
      connection.emit('error', new Error('channel_binding=require, but the database signs in without it'));
      connection.stream.destroy();
    }
    connection
      .on('authenticationCleartextPassword', refuse)
      .on('authenticationMD5Password', refuse)
      .on('authenticationSASL', ({ mechanisms }) => mechanisms.includes('SCRAM-SHA-256-PLUS') || refuse())
      .on('authenticationSASLFinal', () => {
        isBound = true;
      })
      .once('readyForQuery', () => isBound || refuse());
  }
}

function channelBinding(wanted = 'disable'): pg.PoolConfig {
  if (wanted === 'require') return { enableChannelBinding: true, Client: BoundClient };
  if (wanted === 'prefer' || wanted === 'disable') return { enableChannelBinding: wanted === 'prefer' };
  throw new Error('channel_binding must be one of disable, prefer, require');
}

/** `ssl` and `no-verify` are the driver's own spellings, and keep their meaning. */
function modeOf(parameters: URLSearchParams, setting: Settings): string {
  const ssl = parameters.has('sslmode') ? null : parameters.get('ssl');
  if ((ssl ?? setting('sslmode')) === 'no-verify') return 'require';
  if (ssl) return ssl === '0' ? 'disable' : 'verify-full';
  return setting('sslmode') ?? (setting('sslrootcert') === 'system' ? 'verify-full' : 'prefer');
}

function tlsOptions(mode: string, setting: Settings): ConnectionOptions {
  const parameters = new URLSearchParams({ uselibpqcompat: 'true', sslmode: /^verify/.test(mode) ? mode : 'require' });
  for (const [name, usualName] of Object.entries(USUAL_FILES)) {
    const usual = join(homedir(), '.postgresql', usualName);
    const file = setting(name) ?? (existsSync(usual) ? usual : undefined);
    if (file === 'system') parameters.set('sslmode', 'verify-full');
    else if (file) parameters.set(name, file);
  }
  const options = new pg.Client(`postgres://database?${parameters}`).ssl as unknown as ConnectionOptions;
  if (setting('sslcrl') && options.rejectUnauthorized === false) throw new Error('sslcrl needs sslrootcert');
  const revoked = parameters.get('sslcrl');
  // Node reads only the first list of a text.
  if (revoked) options.crl = readFileSync(revoked, 'utf8').split(/(?=-----BEGIN)/);
  return options;
}

export function waysToConnect(url: string): Ways {
  const [, address, query = ''] = /^([^?]*)(?:\?(.*))?$/s.exec(url)!;
  const parameters = new URLSearchParams(query);
  const setting: Settings = (name) =>
    parameters.get(name) || process.env[`PG${name.replaceAll('_', '').toUpperCase()}`] || undefined;
  for (const [name, harmless] of Object.entries<string[]>(UNSUPPORTED)) {
    const value = setting(name);
    if (value && !harmless.includes(value)) throw new Error(`${name}=${value} is not supported`);
  }
  const mode = modeOf(parameters, setting);
  if (!MODES.includes(mode)) throw new Error(`sslmode must be one of ${MODES.join(', ')}`);

  const others = query.split('&').filter((pair) => !TLS_PARAMETER.test(pair));
  const plain = {
    connectionString: `${address}?${others.join('&')}`,
    ssl: false,
    ...channelBinding(setting('channel_binding')),
  };
  if (mode === 'disable' || new pg.Client(plain).host.startsWith('/')) return { first: plain };
  const secure = { ...plain, ssl: tlsOptions(mode, setting) };
  if (mode === 'allow') return { first: plain, second: { config: secure, mayFollow: isRefusal } };
  return mode === 'prefer' ? { first: secure, second: { config: plain, mayFollow: declinesTls } } : { first: secure };
}
