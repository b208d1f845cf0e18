import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Recording } from '../../game/index.ts';
import { readRecording } from '../../game/link.ts';
import text from '../../words/compiled/playback.ts';
import type { Params } from '../platform/router.ts';
import { ProblemPage } from '../ui/problem-page.tsx';

/** The game that an address holds. */
export interface LinkedGame {
  readonly recording: Recording;
  readonly timed: boolean;
  /** It was played with a picture. */
  readonly pictured: boolean;
  /** Opens the same game in another view. */
  readonly params: Params;
  /** Opens this game alone, on anybody's device. */
  readonly shared: Params;
  /** Steps to the link's other solves, if it has any. */
  readonly picker?: ComponentChildren;
}

export interface LinkedProps {
  readonly params: Params;
  readonly View: ComponentType<LinkedGame>;
}

/** Shows the game in an address, or why it cannot be opened. */
export function Linked({ params, View }: LinkedProps): JSX.Element {
  const { v, board, moves, t, look } = params;
  const shared = { v, board, moves, t };
  const reading = useMemo(() => readRecording(shared), [v, board, moves, t]);
  if ('problem' in reading) return <ProblemPage title={text.cannotOpen} problem={reading.problem} />;
  return <View {...reading} pictured={look === 'picture'} params={{ ...shared, look }} shared={shared} />;
}
