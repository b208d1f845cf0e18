import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { onPostgres } from '../support/databases.ts';
import { startServer } from '../support/serve.ts';

async function serve(...args) {
  const server = await startServer(args);
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

const networkOf = async ({ url }, headers) => (await fetch(`${url}/network`, { headers })).json();

test('the flags give a phone its address, Prometheus its figures, and each request a line', async () => {
  const server = await serve('--host', '0.0.0.0', '--metrics', '--log-requests');
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await (await fetch(`${server.url}/metrics`)).text()).toContain('# TYPE shuffle_http_requests_total counter');
  const [network, viaProxy] = [await networkOf(server), await networkOf(server, { 'x-forwarded-for': '192.0.2.1' })];
  expect(await server.stop()).toBe(0);
  expect(server.stdout()).toMatch(/Z GET \/metrics 200 \S+ms\n/);
  const outward = Object.values(networkInterfaces())
    .flat()
    .find(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'));
  expect(server.stdout()).toContain(outward ? `http://${outward.address}:` : 'no IPv4 network address');
  const origin = /open (http:\S+)/.exec(server.stdout())?.[1];
  expect([network, viaProxy]).toEqual([{ origin }, {}]);
});

test('the page learns that only this machine can get in, unless a proxy lets others in', async () => {
  expect(await networkOf(await serve())).toEqual({ loopbackOnly: true });
  expect(await networkOf(await serve('--trust-proxy', '127.0.0.1'))).toEqual({});
});

/** Passes connections on to a database until it is frozen, and after that neither answers nor closes. */
async function freezable(location) {
  const url = new URL(location);
  const { port } = url;
  const sockets = [];
  let frozen = false;
  const relay = createServer({ allowHalfOpen: true }, (client) => {
    const ends = frozen ? [client] : [client, client.pipe(connect(port, '127.0.0.1'))];
    ends[1]?.pipe(client);
    for (const end of ends) sockets.push(end.on('error', () => {}));
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  });
  url.port = relay.address().port;
  function freeze() {
    frozen = true;
    for (const socket of sockets) socket.unpipe();
  }
  return { location: url.href, freeze };
}

onPostgres('a frozen database', ({ location }) => {
  test('does not keep SIGTERM from ending the server', async () => {
    const database = await freezable(await location());
    const server = await serve('--database', database.location);
    expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
    database.freeze();
    expect(await server.stop()).toBe(0);
  });
});
