import * as z from 'zod/mini';
import { cleanName } from '../../profile/names.ts';
import { accounts } from '../../store/kept/account.ts';
import { sentPhoto, sentPhotos } from '../../store/kept/pictures.ts';
import { who } from '../../store/kept/who.ts';
import { dataOf, type Migration } from './migration.ts';
import { OLD_KEYS } from './old-keys.ts';

export const oneAccount: Migration = {
  takes: OLD_KEYS.player,
  run({ player }, put) {
    const account = dataOf(player, z.nullable(z.object({ token: z.string(), name: z.nullish(z.string()) })));
    if (account) put(accounts, { [account.token]: { name: account.name ?? null } });
  },
};

/** The name under sent puzzles was kept apart. A player with no other takes it as their own. */
export const senderName: Migration = {
  takes: OLD_KEYS.sender,
  run({ sender }, put, read) {
    const name = cleanName(dataOf(sender, z.nullable(z.string())) ?? '');
    const isNamed = read('who') !== undefined && dataOf(read('who'), who.schema).name !== '';
    if (name && !isNamed) put(who, { ...who.initial, name });
  },
};

export const sentPhotoList: Migration = {
  takes: OLD_KEYS.sentPhotos,
  run(old, put) {
    const list = dataOf(old['sent-photos'], z.array(z.extend(sentPhoto, { id: z.string() })));
    put(sentPhotos, Object.fromEntries(list.map(({ id, ...sent }) => [id, sent])));
  },
};
