import type { ComponentType } from 'preact';
import type { Params, ViewName } from '../platform/router.ts';
import type { IconName } from '../ui/icon.tsx';
import { lazy } from '../ui/lazy.tsx';
import { PlayView } from '../views/play/play-view.tsx';

export const VIEWS: Record<ViewName, ComponentType<{ params: Params }>> = {
  play: PlayView,
  daily: lazy(() => import('../views/daily/daily-view.tsx')),
  scores: lazy(() => import('../views/scores/scores-view.tsx')),
  attempt: lazy(() => import('../views/replay/attempt-view.tsx')),
  profile: lazy(() => import('../views/profile/profile-view.tsx')),
  learn: lazy(() => import('../views/learn/learn-view.tsx')),
  speed: lazy(() => import('../views/speed/speed-view.tsx')),
  solve: lazy(() => import('../views/solve/solve-view.tsx')),
  review: lazy(() => import('../views/review/review-view.tsx')),
  replay: lazy(() => import('../views/replay/replay-view.tsx')),
};

/** The views that share another's folder, and so its styles. */
export const FOLDERS: Partial<Record<ViewName, ViewName>> = { attempt: 'replay' };

export const TABS: readonly { readonly view: ViewName; readonly icon: IconName; readonly online?: boolean }[] = [
  { view: 'play', icon: 'tiles' },
  { view: 'daily', icon: 'calendar', online: true },
  { view: 'learn', icon: 'learn' },
  { view: 'speed', icon: 'bolt' },
  { view: 'solve', icon: 'wand' },
  { view: 'scores', icon: 'trophy', online: true },
];
