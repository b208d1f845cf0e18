// English ships as typed code, so that the type checker holds each call to its message.
import type { Pieces } from '../../src/words/translation.ts';
import { branchesOf, type Placeholder, parseMessage, placeholdersOf } from './parse.ts';
import { type Messages, readPart } from './sources.ts';

const HELPERS = ['catalogue', 'formatNumber', 'plural', 'select'];

function expression(placeholder: Placeholder): string {
  const [name, kind, style] = placeholder;
  if (!kind) return `v.${name}`;
  if (kind === 'number') return `formatNumber(v.${name}${style ? `, ${JSON.stringify(style)}` : ''})`;
  const each = Object.entries(branchesOf(placeholder)).map(([key, row]) => `${JSON.stringify(key)}: ${template(row)}`);
  const values = `v.${name}, { ${each.join(', ')} }`;
  return kind === 'select' ? `select(${values})` : `plural(${values}${kind === 'ordinal' ? ", 'ordinal'" : ''})`;
}

function template(pieces: Pieces): string {
  const each = pieces.map((piece) =>
    typeof piece === 'string' ? piece.replace(/[`\\$]/g, '\\$&') : `\${${expression(piece)}}`,
  );
  return `\`${each.join('')}\``;
}

/** A string, or a function of the message's named values. */
function messageCode(pieces: Pieces): string {
  const types = new Map<string, string>();
  for (const [name, kind] of placeholdersOf(pieces)) {
    if (kind) types.set(name, kind === 'select' ? 'string | boolean' : 'number');
    else if (!types.has(name)) types.set(name, 'string | number');
  }
  const fields = [...types].map(([name, type]) => `readonly ${name}: ${type}`);
  return fields.length === 0 ? template(pieces) : `(v: { ${fields.join('; ')} }): string => ${template(pieces)}`;
}

function treeCode(messages: Messages, path: string): string {
  if (typeof messages === 'string') {
    try {
      return messageCode(parseMessage(messages));
    } catch (error) {
      throw new Error(`The message ${path} cannot be compiled: ${(error as Error).message}`);
    }
  }
  const entries = Object.entries(messages).map(([key, each]) => [key, treeCode(each, `${path}.${key}`)]);
  return Array.isArray(messages)
    ? `[${entries.map(([, code]) => code).join(', ')}]`
    : `{\n${entries.map(([key, code]) => `${JSON.stringify(key)}: ${code},\n`).join('')}}`;
}

export function englishModule(part: string): string {
  const code = `/* @__PURE__ */ catalogue('${part}', ${treeCode(readPart('en', part), `en/${part}`)})`;
  const used = HELPERS.filter((helper) => code.includes(`${helper}(`));
  return `import { ${used.join(', ')} } from '../catalogue.ts';\nexport default ${code};\n`;
}
