import { describe, expect, it } from 'vitest';
import { memoryStorage } from '../../platform/storage.ts';
import { lock } from '../../profile/lock.ts';
import { admit } from '../../profile/pupils.ts';
import { bests } from '../../store/kept/bests.ts';
import { who } from '../../store/kept/who.ts';
import { openStores } from '../../store/stores.ts';
import { seatingOf } from './seating.ts';

const BEST = { timeMs: 9000, moves: 20, at: 0 };
const SAM = { id: 'sam', name: 'Sam', face: null };

/** The players get the slots `a` and `b`, and the page is the first one's. */
function seat(child, players) {
  const storage = memoryStorage();
  for (const [index, { name = '', classId, member = 'other', locked, played }] of players.entries()) {
    const slot = 'ab'[index];
    openStores(storage, slot)
      .of(who)
      .merge({ data: { ids: [slot], name, face: 'fox' } });
    if (played)
      openStores(storage, slot)
        .of(bests)
        .update(() => ({ '3x3': { time: BEST, moves: BEST } }));
    if (classId) admit(storage, slot, { classId, member, name, className: '', face: 'fox', password: '000' });
    if (locked) lock(storage, slot);
  }
  const { slot, doubt } = seatingOf(storage, 'a', 'otters', child);
  return [slot ?? 'new', ...(doubt ? ['if they say so'] : [])].join(' ');
}

describe('a pupil becomes', () => {
  it.each([
    ['the lone player of a new browser', [{}], 'a'],
    ['a player who has played, if they say so', [{ played: true }], 'a if they say so'],
    ['the player with their seat', [{ name: 'Sam' }, { classId: 'otters', member: 'sam', locked: true }], 'b'],
    ['their namesake', [{}, { name: 'sam' }], 'b'],
    ['an unlocked namesake of another class, if they say so', [{ name: 'Sam', classId: 'owls' }], 'a if they say so'],
    ['new beside a locked namesake of another class', [{ name: 'Sam', classId: 'owls', locked: true }], 'new'],
    ['new beside a classmate of their name', [{ name: 'Sam', classId: 'otters' }], 'new'],
    ['new beside a pupil of another class', [{ name: 'Mia', classId: 'owls' }], 'new'],
  ])('%s', (_, players, seating) => {
    expect(seat(SAM, players)).toBe(seating);
  });

  it('never the last child, when they join', () => {
    expect(seat({ name: 'Sam', face: null }, [{ classId: 'otters' }])).toBe('new');
  });
});
