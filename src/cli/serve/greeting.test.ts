import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { invitation, readyLine } from './greeting.ts';

const v4 = (address, internal = false) => ({ address, family: 'IPv4', internal });
const lo = [v4('127.0.0.1', true)];
const LAPTOP = {
  lo,
  docker0: [v4('172.17.0.1')],
  eth0: [v4('169.254.3.4')],
  wlan0: [{ address: 'fe80::1', family: 'IPv6', internal: false }, v4('192.168.1.20')],
};
const invite = (address, interfaces = LAPTOP) => invitation({ address, port: 8015 }, interfaces, false);
const urlsIn = (lines) => lines.join('\n').match(/http:\S+/g);

test.each([
  ['0.0.0.0', '0.0.0.0', 'http://127.0.0.1:8015'],
  ['::', '::', 'http://[::1]:8015'],
  ['localhost', '127.0.0.1', 'http://localhost:8015'],
])('--host %s is ready at an address that a browser opens', (host, address, url) => {
  expect(readyLine(host, { address, port: 8015 })).toBe(`Shuffle is ready at ${url}`);
});

test('a phone is given only addresses that the server listens on, the real network first', () => {
  expect(urlsIn(invite('0.0.0.0'))).toEqual(['http://192.168.1.20:8015', 'http://172.17.0.1:8015']);
  expect(urlsIn(invite('172.17.0.1'))).toEqual(['http://172.17.0.1:8015']);
  expect(invite('127.0.0.1')).toEqual([]);
  expect(invite('0.0.0.0', { lo })).toEqual([expect.stringContaining('no IPv4 network address')]);
});

test('the QR code holds that address, with its light parts drawn', () => {
  const rows = invite('0.0.0.0').filter((line) => /[█▀]/.test(line));
  const dark = rows.flatMap((row) =>
    ['█▀', '█▄'].map((light) => [...row.slice(2)].map((cell) => !light.includes(cell))),
  );
  const { data } = encode('http://192.168.1.20:8015', { border: 2 });
  expect(dark.slice(0, data.length)).toEqual(data);
});
