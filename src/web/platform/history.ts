// The browser's history: each entry keeps its scroll position, and Back closes what lies over the page.
import { browserStorage } from './storage.ts';

interface Entry {
  readonly id: number;
  /** An extra entry for the same place, there to catch Back. It stays when its dialog closes, and is then stepped over. */
  readonly extra?: boolean;
}

const RESTORE_MS = 3000;

/** What Back closes, the topmost last. */
const overlays: (() => void)[] = [];
let entry: Entry;
let address: string;
let restoring: AbortController | undefined;

function enter(next: Entry, method: 'pushState' | 'replaceState', href = location.href): void {
  history[method]((entry = next), '', href);
  address = location.href;
}

const keepScroll = (): void => void browserStorage.tab.write(`shuffle.scroll.${entry.id}`, String(scrollY));

/** A view fills in as its code and data come, so the position is tried again until the page is tall enough. */
function restoreScroll(): void {
  restoring?.abort();
  const top = Number(browserStorage.tab.read(`shuffle.scroll.${entry.id}`) ?? 0);
  const until = (restoring = new AbortController());
  const growth = new ResizeObserver(() => scrollTo(0, top));
  growth.observe(document.body);
  until.signal.onabort = () => growth.disconnect();
  scrollTo(0, top);
  setTimeout(() => until.abort(), top > 0 ? RESTORE_MS : 0);
  for (const type of ['wheel', 'pointerdown', 'keydown']) addEventListener(type, () => until.abort(), until);
}

function travelled(): void {
  const [left, leftAddress] = [entry, address];
  const reached = history.state as Entry | null;
  keepScroll();
  if (reached?.id !== left.id) {
    enter(reached ?? { id: Date.now() }, 'replaceState');
    restoreScroll();
    return;
  }
  // A link to the present address replaces its entry, and goes nowhere.
  if (reached.extra === left.extra) return;
  enter(reached, 'replaceState', leftAddress);
  if (overlays.length === 0) history.go(reached.extra ? 1 : -1);
  else {
    if (overlays.length > 1) enter({ id: entry.id, extra: true }, 'pushState');
    overlays.at(-1)!();
  }
}

/** Calls back whenever the browser has moved to another entry. */
export function watchHistory(moved: () => void): void {
  history.scrollRestoration = 'manual';
  enter((history.state as Entry | null) ?? { id: Date.now() }, 'replaceState');
  restoreScroll();
  addEventListener('pagehide', keepScroll);
  addEventListener('popstate', () => {
    travelled();
    moved();
  });
}

export const replaceAddress = (href: string): void => enter(entry, 'replaceState', href);

export function pushAddress(href: string): void {
  keepScroll();
  restoring?.abort();
  enter({ id: Date.now() }, 'pushState', href);
}

/** Has Back call `close` instead of leaving the page, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  overlays.push(close);
  if (!entry.extra) enter({ id: entry.id, extra: true }, 'pushState');
  return () => void overlays.splice(overlays.indexOf(close), 1);
}
