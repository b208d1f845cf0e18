import type { ComponentType } from 'preact';
import { PlayView } from '../play/play-view.tsx';
import type { IconName } from '../ui/icon.tsx';
import { lazy } from '../ui/lazy.tsx';
import type { Params, ViewName } from './router.ts';

export const VIEWS: Record<ViewName, ComponentType<{ params: Params }>> = {
  play: PlayView,
  daily: lazy(() => import('../online/daily-view.tsx')),
  scores: lazy(() => import('../online/scores-view.tsx')),
  attempt: lazy(() => import('../online/attempt-view.tsx')),
  profile: lazy(() => import('../online/profile-view.tsx')),
  learn: lazy(() => import('../learn/learn-view.tsx')),
  speed: lazy(() => import('../speed/speed-view.tsx')),
  solve: lazy(() => import('../solve/solve-view.tsx')),
  review: lazy(() => import('../review/review-view.tsx')),
  replay: lazy(() => import('../replay/replay-view.tsx')),
};

export const TABS: readonly { readonly view: ViewName; readonly icon: IconName }[] = [
  { view: 'play', icon: 'tiles' },
  { view: 'daily', icon: 'calendar' },
  { view: 'learn', icon: 'learn' },
  { view: 'speed', icon: 'bolt' },
  { view: 'solve', icon: 'wand' },
  { view: 'scores', icon: 'trophy' },
];
