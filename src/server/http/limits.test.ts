import { randomBytes } from 'node:crypto';
import Fastify from 'fastify';
import { expect, test } from 'vitest';
import { codeOf, testApp } from '../../../test/support/app.ts';
import { sqlite } from '../../../test/support/databases.ts';
import { createLimits, MB } from './limits.ts';

test('a school of 900 behind one address signs up and starts its games in the same moment', async () => {
  const { join } = await testApp(await sqlite.open(), { rateLimit: true });
  const arrive = async () => (await join()).start({ size: '3x3' });
  const codes = await Promise.all(Array.from({ length: 900 }, () => codeOf(arrive())));
  expect(new Set(codes)).toEqual(new Set(['accepted']));
});

test('one address leaves half of the photo space to the others', async () => {
  const { app, join } = await testApp(await sqlite.open(), { rateLimit: true, photoSpace: 1 });
  const { token } = await join();
  async function upload(remoteAddress) {
    const payload = { data: randomBytes(100_000).toString('base64') };
    const headers = { authorization: `Bearer ${token}` };
    return (await app.inject({ method: 'POST', url: '/api/v1/photos', payload, headers, remoteAddress })).statusCode;
  }
  const statuses = [];
  // These are all one subscriber's.
  for (let host = 1; host <= 8; host++) statuses.push(await upload(`2001:db8::${host}`));
  expect(statuses).toEqual([201, 201, 201, 201, 201, 201, 429, 429]);
  expect(await upload('2001:db8:1::1')).toBe(201);
});

test("an address's stored bytes are forgiven little by little, and a refusal says when", async () => {
  let now = 0;
  const { gameBytes } = await createLimits(Fastify(), { photoSpace: 0, copySpace: 0 }, () => now);
  const [school, other] = [{ ip: '192.0.2.1' }, { ip: '192.0.2.2' }];
  await gameBytes(school, 101 * MB);
  await expect(gameBytes(school, 1)).rejects.toMatchObject({ code: 'rate-limited', values: { seconds: 864 } });
  await gameBytes(other, 1);
  now = 865_000;
  await gameBytes(school, 1);
});
