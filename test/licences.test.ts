import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('the built site names what its libraries embed, with both texts that the LGPL requires', () => {
  const licences = readFileSync(new URL('../dist/web/licences.md', import.meta.url), 'utf8');
  for (const name of ['preact', 'heic-to', 'libheif', 'libde265', 'Workbox'])
    expect(licences).toMatch(new RegExp(`^## ${name} - \\d`, 'm'));
  expect(licences).toMatch(/GNU LESSER GENERAL PUBLIC LICENSE\s+Version 3/);
  expect(licences).toMatch(/GNU GENERAL PUBLIC LICENSE\s+Version 3.*END OF TERMS AND CONDITIONS/s);
});
