import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useTimeout } from '../../ui/timers.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { sync } from '../progress.ts';
import { isGone } from '../refusals.ts';
import { type ClassAddress, keptRoll, loadRoll, pupilsOfClass, type Roll } from './roll.ts';

/** So that an invitation, a reset or a name that has been put right shows without a reload. */
const FRESH_MS = { usually: 10_000, waiting: 3000 };
/** A slow network must not keep out those who have played here. */
const PATIENCE_MS = 3000;

/** The class list as it is now. What it says of this browser's pupils is passed on to them. */
export function useRoll(address: ClassAddress, picked: string | undefined): { roll?: Roll; error: unknown } {
  const [round, setRound] = useState(0);
  const [late, setLate] = useState(false);
  // Once the list has come it is asked for by its id, which outlasts a change of code.
  const next = useRef(address);
  const { data, error } = useLoaded('', () => loadRoll(next.current), round);
  const isLockedOut = data?.pupils.some(({ id, password }) => id === picked && password === 'locked');
  const freshMs = FRESH_MS[isLockedOut || (data?.state === 'uninvited' && address.code) ? 'waiting' : 'usually'];
  useTimeout(() => setLate(true), PATIENCE_MS);
  useTimeout(() => setRound(round + 1), Boolean(data || error) && !isGone(error) && freshMs, data, error);

  useLayoutEffect(() => {
    if (error ? !isGone(error) : !data) return;
    if (data) next.current = data.state === 'uninvited' ? address : { id: data.id };
    for (const local of pupilsOfClass(next.current.id)) {
      const row = data?.pupils.find(({ id }) => id === local.member);
      if (row) local.note({ className: data!.name, name: row.name });
      // The teacher may have removed one who is missing, or reset the pictures that are about to be entered.
      if (!row || error || row.id === picked) sync(local);
    }
  }, [data, error, picked]);

  const roll = data ?? (late || error ? keptRoll(address.id) : undefined);
  return { roll: roll && { ...roll, code: address.code }, error };
}
