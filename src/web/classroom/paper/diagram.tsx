// Boards in black and white. A cell is as large as a tile to cut out, so the tiles can be laid on a board and slid.
import type { JSX } from 'preact';
import { tileMovedBy } from '../../../coach/index.ts';
import { applyMoves, type Direction, solvedBoard } from '../../../puzzle/index.ts';
import type { Kind, Piece } from '../../../riddles/index.ts';
import learn from '../../../words/compiled/learn.ts';
import riddles from '../../../words/compiled/riddle.ts';
import text from '../../../words/compiled/term.ts';
import { animalName, animalUrl } from '../../riddles/animals.ts';
import { ruleOf } from '../../riddles/scene.tsx';
import type { Exercise } from '../exercises.ts';

export type PaperTile = Partial<Piece> & { readonly number?: number };

const BOULDER = 'M20 72l6-30 22-18 24 12 10 36z';
const SIGNS: Record<Kind, string> = {
  free: '',
  across: 'M4 22h92M4 78h92M6 50l12-9v18zM94 50l-12-9v18z',
  upright: 'M22 4v92M78 4v92M50 6l-9 12h18zM50 94l-9-12h18z',
  rock: BOULDER,
  once: 'M24 64l5-24 19-15 20 10 8 29zM27 78a8 8 0 1 0 16 0 8 8 0 1 0-16 0M57 78a8 8 0 1 0 16 0 8 8 0 1 0-16 0M80 16l7-6v22',
};
const HOUSE = 'M6 38L50 6l44 32M14 33v61h72V33';
const ARROWS: Record<Direction, string> = { U: '↑', D: '↓', L: '←', R: '→' };

/** Without a tile, it is the gap. */
export function Cell({ tile, home }: { tile?: PaperTile | undefined; home?: string | undefined }): JSX.Element {
  const letter = tile?.letter ?? home;
  return (
    <span class={tile ? `paper-tile ${tile.kind ?? 'free'}` : 'paper-cell'}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <path d={home ? HOUSE : SIGNS[tile?.kind ?? 'free']} />
      </svg>
      {letter && <img src={animalUrl(letter)} alt={animalName(letter)} />}
      {tile?.number}
    </span>
  );
}

/** Row by row, with nothing for the gap. */
export const tilesOf = ({ start, riddle, blank }: Exercise): readonly (PaperTile | undefined)[] =>
  riddle?.pieces ?? start.tiles.map((tile) => (tile === 0 ? undefined : blank.includes(tile) ? {} : { number: tile }));

/** The start beside the goal. */
export function Diagrams({ exercise }: { exercise: Exercise }): JSX.Element {
  const { start, riddle, blank } = exercise;
  const goal = riddle
    ? riddle.homes.map((home, cell) => <Cell key={cell} home={home} />)
    : solvedBoard(start).tiles.map((tile) => (
        <Cell key={tile} tile={tile === 0 || blank.includes(tile) ? undefined : { number: tile }} />
      ));
  const boards = [
    [text.sheet.start, tilesOf(exercise).map((tile, cell) => <Cell key={cell} tile={tile} />)],
    [learn.goal, goal],
  ] as const;
  return (
    <div class="diagrams">
      {boards.map(([caption, cells]) => (
        <figure key={caption}>
          <div class="diagram" style={`--columns:${start.width}`}>
            {cells}
          </div>
          <figcaption>{caption}</figcaption>
        </figure>
      ))}
    </div>
  );
}

export function rulesOf({ riddle }: Exercise): string {
  if (!riddle) return text.sheet.numbers;
  const rules = riddle.pieces.flatMap((piece) => (piece && piece.kind !== 'free' ? ruleOf(piece.kind) : []));
  return [riddle.homes.filter(Boolean).length === 1 ? riddles.taskOne : riddles.taskMany, ...new Set(rules)].join(' ');
}

/** Each move as the way that the tile goes, with the tile's number if it shows one. */
export function Solution({ exercise }: { exercise: Exercise }): JSX.Element {
  const { start, riddle, blank } = exercise;
  const moves = exercise.solve();
  return (
    <p class="paper-moves" dir="ltr">
      {moves.map((move, index) => {
        const tile = tileMovedBy(applyMoves(start, moves.slice(0, index)), move);
        return (
          <span key={index}>
            {!riddle && !blank.includes(tile) && tile}
            {ARROWS[move]}
          </span>
        );
      })}
    </p>
  );
}
