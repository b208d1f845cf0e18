// Views live in the address's hash, so that the site works on any static host.

import { signal } from '@preact/signals';
import { pushAddress, replaceAddress, watchHistory } from './history.ts';
import { sharedOrigin } from './network.ts';

const VIEW_NAMES = [
  'play',
  'daily',
  'album',
  'learn',
  'riddle',
  'speed',
  'scores',
  'solve',
  'review',
  'replay',
  'attempt',
  'profile',
  'devices',
  'more',
  'friends',
  'puzzle',
  'class',
] as const;

export type ViewName = (typeof VIEW_NAMES)[number];
export type Params = Readonly<Record<string, string | undefined>>;

export interface Route {
  readonly view: ViewName;
  readonly params: Params;
}

function readRoute(): Route {
  const [, name, query] = /^#\/(\w*)\??(.*)$/.exec(location.hash) ?? [];
  return {
    view: VIEW_NAMES.find((view) => view === name) ?? 'play',
    params: Object.fromEntries(new URLSearchParams(query)),
  };
}

export const route = signal<Route>({ view: 'play', params: {} });

function follow(): void {
  const next = readRoute();
  if (JSON.stringify(next) !== JSON.stringify(route.peek())) route.value = next;
}

export function startRouter(): void {
  follow();
  watchHistory(follow);
}

export function hrefOf(view: ViewName, params: Params = {}): string {
  const given = Object.entries(params).filter((entry): entry is [string, string] => entry[1] !== undefined);
  const query = String(new URLSearchParams(given));
  return `#/${view === 'play' ? '' : view}${query && `?${query}`}`;
}

/** The whole address of an `hrefOf`, for sharing. */
export const absoluteUrl = (href: string): string => sharedOrigin() + location.pathname + href;

/** Goes to a view. `replace` suits filters, which should not fill the Back button's history. */
export function navigate(view: ViewName, params: Params = {}, { replace = false } = {}): void {
  const href = hrefOf(view, params);
  if (replace) replaceAddress(href);
  else pushAddress(href);
  if (view !== route.peek().view) scrollTo(0, 0);
  route.value = readRoute();
}
