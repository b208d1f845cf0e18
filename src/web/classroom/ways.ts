// What Learn and the album are given for a child in a class.
import type { JSX } from 'preact';
import type { Task } from '../../api/friends/index.ts';
import type { Board } from '../../puzzle/index.ts';

/** A lesson or a puzzle that the teacher has set, while it is being played. */
export interface SetTask {
  /** The same for every child: one for each round. */
  readonly boards: readonly Board[];
  /** A puzzle's step on the album's path. */
  readonly step: number;
  /** Tells whether the board in hand is a struggle, until the returned function is called. */
  follow(struggling: () => boolean): () => void;
  finish(helped: boolean): void;
}

export interface ClassWays {
  readonly classId: string;
  /** Missing for a lesson that a set puzzle led to. */
  readonly task: SetTask | undefined;
  /** Both lead to the child's tasks: from the top of the page, and as the main button after a win. */
  readonly back: JSX.Element;
  readonly onward: JSX.Element;
}

export interface InClassProps {
  readonly kind: Task['kind'];
  /** Of the lesson or the picture. */
  readonly id: string;
  /** The class whose task list the child came from. */
  readonly classId: string | undefined;
  readonly children: (ways?: ClassWays) => JSX.Element;
}
