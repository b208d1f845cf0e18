// Brings a device and its copy into step. A part is always read and merged before it is written, so that no write
// can lose what another device put there, even if this one has lost its own data.
import * as z from 'zod/mini';
import type { CopyClient, CopyIndex } from '../../../api/copies/client.ts';
import type { Cell } from '../../store/cell.ts';
import type { Copy } from '../../store/kept/copy.ts';
import { canonical } from '../../store/merge.ts';
import { digest, partId, sealJson, unsealJson } from './sealed.ts';
import type { Source } from './sources.ts';

const PART = z.object({ name: z.string(), content: z.unknown() });

type Here = Map<string, { readonly name: string; readonly fingerprint: string }>;

export const idsOfKind = ({ parts }: CopyIndex, kind: string): string[] =>
  Object.keys(parts).filter((id) => id.startsWith(`${kind}-`));

/** A part that cannot be decrypted has only its tag. */
export async function readPart(
  client: CopyClient,
  key: string,
  id: string,
): Promise<{ tag: string } & Partial<z.infer<typeof PART>>> {
  const { tag, data } = await client.read(id);
  return { tag, ...PART.safeParse(unsealJson(key, data)).data };
}

async function partsHere(source: Source, key: string): Promise<Here> {
  const fingerprints = Object.entries(await source.fingerprints());
  return new Map(fingerprints.map(([name, fingerprint]) => [partId(key, source.kind, name), { name, fingerprint }]));
}

/** Whether this device has changes that it has not sent. It makes no request. */
export async function hasUnsent(source: Source, { key, agreed }: Copy): Promise<boolean> {
  return [...(await partsHere(source, key))].some(([id, part]) => part.fingerprint !== (agreed[id]?.fingerprint ?? ''));
}

/** Rejects with an `ApiError`. What was agreed until then is noted, so that the next try goes on from there. */
export async function syncSource(
  source: Source,
  client: CopyClient,
  index: CopyIndex,
  cell: Cell<Copy | null>,
): Promise<void> {
  const { key, token, agreed } = cell.fresh()!;
  const before = await partsHere(source, key);
  const differs = (id: string): boolean =>
    index.parts[id] !== agreed[id]?.tag || (before.get(id)?.fingerprint ?? '') !== (agreed[id]?.fingerprint ?? '');
  const ids = [...new Set([...before.keys(), ...idsOfKind(index, source.kind)])].filter(differs);

  const merged = new Map<string, { tag?: string; content?: string }>();
  for (const id of ids) {
    const { tag, name, content } = index.parts[id]
      ? await readPart(client, key, id)
      : ({} as Record<string, undefined>);
    // The player may have been removed meanwhile, or moved to another copy.
    if (cell.fresh()?.token !== token) return;
    if (name === undefined || (await source.merge(name, content)))
      merged.set(id, { tag, content: digest(key, canonical(content)) });
  }
  if (merged.size === 0) return;

  const after = await partsHere(source, key);
  const news: Copy['agreed'] = {};
  try {
    for (const [id, there] of merged) {
      const { name, fingerprint } = after.get(id) ?? {};
      const content = fingerprint ? await source.read(name!) : undefined;
      const isSame = content === undefined || digest(key, canonical(content)) === there.content;
      const { tag } = isSame
        ? there
        : await client.write(id, { base: there.tag ?? null, data: sealJson(key, { name, content }) });
      news[id] = { tag, fingerprint };
    }
  } finally {
    cell.update((now) => (now?.token === token ? { ...now, agreed: { ...now.agreed, ...news } } : now));
  }
}
