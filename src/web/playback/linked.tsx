import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { readRecording } from '../../game/link.ts';
import text from '../../words/compiled/playback.ts';
import { lazy } from '../ui/lazy.tsx';
import { ProblemPage } from '../ui/problem-page.tsx';
import type { LinkedProps } from './linked-game.ts';

const LinkedSolves = lazy(() => import('./linked-solves.tsx'));

function LinkedAlone({ params, View }: LinkedProps): JSX.Element {
  const { v, board, moves, t, look } = params;
  const shared = { v, board, moves, t };
  const reading = useMemo(() => readRecording(shared), [v, board, moves, t]);
  if ('problem' in reading) return <ProblemPage title={text.cannotOpen} problem={reading.problem} />;
  return <View {...reading} pictured={look === 'picture'} params={{ ...shared, look }} shared={shared} />;
}

/** Shows the game in an address, or why it cannot be opened. */
export const Linked = (props: LinkedProps): JSX.Element =>
  props.params.link === undefined ? <LinkedAlone {...props} /> : <LinkedSolves {...props} />;
