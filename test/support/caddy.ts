import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, vi } from 'vitest';
import { scratchFolder } from './cli.ts';
import { freePort } from './postgres.ts';

/** Runs the project's Caddyfile on loopback, with certificates from Caddy's own authority, which nothing else trusts. */
export async function startCaddy(upstream) {
  const home = scratchFolder();
  const [port, plainPort] = [await freePort(), await freePort()];
  const local = `default_bind 127.0.0.1\nhttps_port ${port}\nhttp_port ${plainPort}\nlocal_certs\nskip_install_trust\n`;
  writeFileSync(join(home, 'Caddyfile'), readFileSync('Caddyfile', 'utf8').replace(/^\{\n/, `{\n${local}`));
  const env = { PATH: process.env.PATH, HOME: home, XDG_DATA_HOME: home };
  const options = { cwd: home, env: { ...env, SHUFFLE_DOMAIN: 'localhost', SHUFFLE_UPSTREAM: upstream } };

  // Nothing is started unless it will keep to this machine.
  const { admin, apps } = JSON.parse(execFileSync('caddy', ['adapt'], { ...options, stdio: 'pipe' }));
  expect(admin.disabled).toBe(true);
  expect(Object.values(apps.http.servers).flatMap(({ listen }) => listen)).toEqual([`127.0.0.1:${port}`]);
  expect(apps.tls.automation.policies.flatMap(({ issuers }) => issuers)).toEqual([{ module: 'internal' }]);
  expect(apps.pki.certificate_authorities.local.install_trust).toBe(false);

  const child = spawn('caddy', ['run'], options);
  const exited = once(child, 'close');
  let log = '';
  child.stderr.on('data', (chunk) => {
    log += chunk;
  });
  async function stop() {
    child.kill('SIGKILL');
    await exited;
  }
  onTestFinished(stop);

  const certificate = (name) => readFileSync(join(home, 'caddy/pki/authorities/local', `${name}.crt`));
  async function request(path, headers = {}) {
    const target = { host: '127.0.0.1', servername: 'localhost', port, path, ca: certificate('root'), agent: false };
    const [response] = await once(get({ ...target, headers: { host: 'localhost', ...headers } }), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  await vi.waitFor(() => request('/healthz'), { timeout: 60_000, interval: 100 });
  const urls = { url: `https://localhost:${port}/`, plainUrl: `http://127.0.0.1:${plainPort}/` };
  return { ...urls, request, certificate, stop, log: () => log };
}
