import type { ComponentChildren, ComponentType } from 'preact';
import type { Recording } from '../../game/index.ts';
import type { Params } from '../platform/router.ts';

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
