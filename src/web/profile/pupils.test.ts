import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { memoryStorage } from '../platform/storage.ts';
import { TRAVELLING } from '../store/registry.ts';
import { openStores } from '../store/stores.ts';
import { lock } from './lock.ts';
import { openProfile } from './profile.ts';
import { admit, pupilsIn } from './pupils.ts';

const MIA = { classId: 'otters', className: 'Otters', member: 'mia', name: 'Mia', face: 'frog', password: '011' };

const isOpen = (storage) => openProfile(storage, '') !== undefined;
const pupilIn = (storage) => pupilsIn(storage)[0];

function tablet(items = new Map()) {
  const storage = memoryStorage(items);
  admit(storage, '', MIA);
  return storage;
}

/** As a copy or a backup does. */
function bring(from, to = memoryStorage()) {
  for (const store of TRAVELLING) openStores(to, '').of(store).merge(openStores(from, '').of(store).saved());
  return to;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('a pupil is locked', () => {
  it('after ten minutes without a touch, until they enter their pictures', () => {
    const storage = tablet();
    vi.advanceTimersByTime(599_000);
    expect(isOpen(storage)).toBe(true);
    vi.advanceTimersByTime(1000);
    expect([isOpen(storage), pupilIn(storage).unlockOffline('110'), isOpen(storage)]).toEqual([false, false, false]);
    expect([pupilIn(storage).unlockOffline('011'), isOpen(storage)]).toEqual([true, true]);
  });

  it('in a new tab, and in every tab once their turn ends', () => {
    const items = new Map();
    const [first, second] = [tablet(items), memoryStorage(items)];
    expect([isOpen(first), isOpen(second)]).toEqual([true, false]);
    pupilIn(second).unlockOffline('011');
    lock(first, '');
    expect([isOpen(first), isOpen(second)]).toEqual([false, false]);
  });

  it('when they come back from a copy or a backup', () => {
    const restored = bring(tablet());
    expect([isOpen(restored), pupilIn(restored).unlockOffline('011')]).toEqual([false, true]);
  });

  it('against their old pictures after a reset, whatever older copy arrives', () => {
    const storage = tablet();
    const older = bring(storage);
    pupilIn(storage).signOut();
    bring(older, storage);
    expect([pupilIn(storage).unlockOffline('011'), isOpen(storage)]).toEqual([false, false]);
    admit(storage, '', { ...MIA, password: '407' });
    bring(older, storage);
    expect(['011', '407'].map(pupilIn(storage).unlockOffline)).toEqual([false, true]);
  });

  it('no longer, once they have left their last class', () => {
    const storage = tablet();
    lock(storage, '');
    pupilIn(storage).leave();
    expect(isOpen(storage)).toBe(true);
  });
});

describe('when two devices meet', () => {
  it('the work of both is kept, and a task done alone stays so', () => {
    const home = tablet();
    const school = bring(home);
    pupilIn(home).addWork({ 'lesson:a': 'alone', 'lesson:b': 'hints' });
    pupilIn(school).addWork({ 'lesson:a': 'hints', 'lesson:c': 'hints' });
    expect(pupilIn(bring(school, home)).done).toEqual({
      'lesson:a': 'alone',
      'lesson:b': 'hints',
      'lesson:c': 'hints',
    });
  });

  it('a class that was left stays left, though the other device played on in it', () => {
    const home = tablet();
    const school = bring(home);
    pupilIn(home).leave();
    vi.advanceTimersByTime(1000);
    pupilIn(school).addWork({ 'lesson:a': 'alone' });
    pupilIn(school).signOut();
    expect([pupilsIn(bring(school, home)), pupilsIn(bring(home, school))]).toEqual([[], []]);
    admit(home, '', MIA);
    expect(pupilIn(bring(home, school))).toMatchObject({ signedOut: false, done: { 'lesson:a': 'alone' } });
  });
});
