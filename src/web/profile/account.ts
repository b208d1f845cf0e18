import type { Identity } from '../../api/ranked/device.ts';
import type { Cell } from '../store/cell.ts';
import type { accounts } from '../store/kept/account.ts';

type Accounts = typeof accounts.initial;

/** The one to play as comes first, on every device alike: one with a public name before one without. */
export const inOrderOfUse = (all: Accounts): Identity[] =>
  Object.entries(all)
    .map(([token, { name }]) => ({ token, name }))
    .sort((a, b) => Number(a.name === null) - Number(b.name === null) || (a.token < b.token ? -1 : 1));

/** A player's accounts, seen as the one that they play as. */
export const accountIn = (cell: Cell<Accounts>): Cell<Identity | null> => ({
  get value(): Identity | null {
    return inOrderOfUse(cell.value)[0] ?? null;
  },
  fresh: () => inOrderOfUse(cell.fresh())[0] ?? null,
  update: (change) =>
    cell.update((all) => {
      const [old = null] = inOrderOfUse(all);
      const next = change(old);
      if (next?.token === old?.token && next?.name === old?.name) return all;
      const { [old?.token ?? '']: _replaced, ...others } = all;
      return next ? { ...others, [next.token]: { name: next.name } } : others;
    }),
});
