import { useLayoutEffect } from 'preact/hooks';
import type { Recording } from '../../game/index.ts';
import { hrefOf, navigate, type Route, route } from '../platform/router.ts';
import { type Playback, usePlayback } from './playback.ts';

// Browsers refuse a page that rewrites its address too often: Safari at 100 times in 10 seconds.
const BURST = 20;
const WRITE_EVERY_MS = 400;

const pageOf = ({ view, params }: Route): string => hrefOf(view, { ...params, at: undefined });

/** A playback whose position is kept in the address as `at`, so that Back and a reload return to it. */
export function usePlaceInAddress(recording: Recording, { autoplay = false } = {}): Playback {
  const { at } = route.peek().params;
  const playback = usePlayback(recording, { autoplay: autoplay && !at, at: Math.trunc(Number(at)) || 0 });
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let paidUpAt = 0;
    const home = pageOf(route.peek());
    function write(): void {
      clearTimeout(timer);
      const { view, params } = route.peek();
      const place = playback.index.peek() === 0 ? undefined : String(playback.index.peek());
      if (params.at === place) return;
      const wait = paidUpAt - performance.now() - (playback.playing.peek() ? 0 : BURST * WRITE_EVERY_MS);
      if (wait > 0) timer = setTimeout(write, wait);
      else if (pageOf(route.peek()) === home) {
        paidUpAt = Math.max(paidUpAt, performance.now()) + WRITE_EVERY_MS;
        navigate(view, { ...params, at: place }, { replace: true });
      }
    }
    const stops = [playback.index.subscribe(write), playback.playing.subscribe(write)];
    return () => {
      clearTimeout(timer);
      for (const stop of stops) stop();
    };
  }, [playback]);
  return playback;
}
