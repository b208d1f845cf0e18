import { expect, it } from 'vitest';
import { seal, unseal } from './seal.ts';

const image = new TextEncoder().encode('A photo of a cake');
const VERSION_1 = {
  key: Uint8Array.from(Buffer.from('fe7c6169fa91ee8d44e4f4ef7c2e383da41536b15aab122bbeaefe0384e2aeed', 'hex')),
  data: 'AQWtLgI+NK1KWA5J22hiDNB7yGKAwJnWTS8k4s09Qv2KOBuyFfPQcXyKCahVUD8myMs4kPLrA9mMNA==',
};

it('opens a version-1 photo', () => {
  expect(unseal(VERSION_1)).toEqual(image);
});

it('gives each photo its own key, and opens nothing with another key or a changed byte', () => {
  const sealed = seal(image);
  const bytes = Buffer.from(sealed.data, 'base64');
  expect(unseal(sealed)).toEqual(image);
  expect(bytes.includes('cake')).toBe(false);
  expect(unseal({ ...sealed, key: seal(image).key })).toBeUndefined();
  for (const [at, byte] of bytes.entries())
    expect(unseal({ ...sealed, data: Buffer.from(bytes.with(at, byte ^ 1)).toString('base64') })).toBeUndefined();
});
