import type { ComponentType } from 'preact';
import type { Params, ViewName } from '../platform/router.ts';
import type { Profile } from '../profile/profile.ts';
import type { IconSource } from '../ui/icon.tsx';
import { lazy } from '../ui/lazy.tsx';
import { PlayView } from '../views/play/play-view.tsx';

export const VIEWS: Record<ViewName, ComponentType<{ params: Params; profile?: Profile }>> = {
  play: PlayView,
  daily: lazy(() => import('../views/daily/daily-view.tsx')),
  scores: lazy(() => import('../views/scores/scores-view.tsx')),
  attempt: lazy(() => import('../views/replay/attempt-view.tsx')),
  profile: lazy(() => import('../views/profile/profile-view.tsx')),
  devices: lazy(() => import('../keeping/devices/devices-view.tsx')),
  more: lazy(() => import('../views/more/more-view.tsx')),
  friends: lazy(() => import('../views/friends/friends-view.tsx')),
  puzzle: lazy(() => import('../views/puzzle/puzzle-view.tsx')),
  class: lazy(() => import('../views/class/class-view.tsx')),
  album: lazy(() => import('../views/journey/album-view.tsx')),
  learn: lazy(() => import('../views/journey/learn-view.tsx')),
  riddle: lazy(() => import('../views/journey/riddle-view.tsx')),
  speed: lazy(() => import('../views/speed/speed-view.tsx')),
  solve: lazy(() => import('../views/solve/solve-view.tsx')),
  review: lazy(() => import('../views/review/review-view.tsx')),
  replay: lazy(() => import('../views/replay/replay-view.tsx')),
};

/** The views whose folder, and so whose styles, go by another name. */
export const FOLDERS: Partial<Record<ViewName, string>> = {
  attempt: 'replay',
  album: 'journey',
  learn: 'journey',
  riddle: 'journey',
};

interface Tab {
  readonly view: ViewName;
  readonly icon: IconSource;
  /** Views with no tab of their own, which light this one. */
  readonly holds?: readonly ViewName[];
}

const MAP = { path: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14' };

export const TABS: readonly Tab[] = [
  { view: 'play', icon: 'tiles' },
  { view: 'album', icon: MAP, holds: ['learn', 'riddle'] },
  { view: 'daily', icon: 'calendar' },
  { view: 'more', icon: 'more', holds: ['friends', 'puzzle', 'class', 'scores', 'speed', 'solve'] },
];
