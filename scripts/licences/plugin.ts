import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const FILE = 'licences.md';
const require = createRequire(import.meta.url);
const read = (url: URL): string => readFileSync(url, 'utf8').trim();

/** The versions inside heic-to stand only in its README. */
function decoderSection(name: string, version: RegExp): string {
  const found = version.exec(read(new URL('../README.md', import.meta.resolve('heic-to'))))?.[1];
  if (!found) throw new Error(`heic-to's README no longer gives its version of ${name}.`);
  return `## ${name} - ${found} (LGPL-3.0)

Copyright struktur AG, Dirk Farin and contributors. Source: https://github.com/strukturag/${name}/tree/v${found}

It is compiled into heic-to (https://github.com/hoppergee/heic-to), whose section above has the text of the GNU Lesser
General Public License. That licence adds to the GNU General Public License, which is below. The library is a file of
its own, \`assets/heic-to-*.js\`, which you may replace with your own build.`;
}

function sqlSection(): string {
  const file = (name: string): string => read(new URL(`../${name}`, import.meta.resolve('sql.js')));
  const { version } = JSON.parse(file('package.json')) as { version: string };
  return `## sql.js - ${version} (MIT)\n\n${file('LICENSE')}`;
}

function workboxSection(): string {
  const { version } = require('workbox-core/package.json') as { version: string };
  return `## Workbox - ${version} (MIT)\n\n${read(new URL(import.meta.resolve('workbox-core/LICENSE')))}`;
}

/** Vite lists the packages that the page imports. It sees neither what they embed nor the service worker. */
export const embeddedLicences: Plugin = {
  name: 'embedded-licences',
  apply: 'build',
  generateBundle: {
    order: 'post',
    handler(_options, bundle): void {
      const list = bundle[FILE];
      if (list?.type !== 'asset') throw new Error(`The build made no ${FILE}.`);
      const sections = [
        String(list.source).trim(),
        workboxSection(),
        sqlSection(),
        decoderSection('libheif', /using \[libheif ([\d.]+)\]/),
        decoderSection('libde265', /LIBDE265_VERSION=([\d.]+)/),
        `## GNU General Public License, version 3\n\n${read(new URL('GPL-3.0.txt', import.meta.url))}`,
      ];
      list.source = `${sections.join('\n\n')}\n`;
    },
  },
};
