// A riddle as a place: how its tiles and homes look, and what they are called.
import type { JSX } from 'preact';
import {
  formatRiddle,
  type Kind,
  lettersOf,
  obstacleTo,
  type Piece,
  pieceAt,
  positionOf,
  type Riddle,
  WORLDS,
  type WorldId,
} from '../../riddles/index.ts';
import { formatList } from '../../words/catalogue.ts';
import board from '../../words/compiled/board.ts';
import text from '../../words/compiled/scene.ts';
import type { Scene } from '../board/scene.ts';
import { placeAt } from '../board/tile.tsx';
import { animalColour, animalName, animalUrl, figureUrl } from './animals.ts';
import './scene.css';

/** A riddle looks like the world where its first animal lives. */
const worldOf = (riddle: Riddle): WorldId => WORLDS.find(({ letters }) => letters.includes(lettersOf(riddle)[0]!))!.id;

const Figure = ({ url }: { url: string }): JSX.Element => <img src={url} alt="" draggable={false} />;

const Track = (): JSX.Element => (
  <svg class="track" viewBox="0 0 100 100" aria-hidden="true">
    <path class="sleepers" d="M27 24v52M42.3 24v52M57.7 24v52M73 24v52" />
    <path class="steel" d="M3 34h94M3 66h94" />
    <path class="pointers" d="M5 50l13-10v20zM95 50l-13-10v20z" />
  </svg>
);

const Cart = (): JSX.Element => (
  <svg class="cart" viewBox="0 0 100 100" aria-hidden="true">
    <path d="M17 70h66" />
    <circle cx="31" cy="82" r="8" />
    <circle cx="69" cy="82" r="8" />
    <circle class="once" cx="81" cy="19" r="14" />
    <path class="one" d="M76.5 15l5.5-4v16" />
  </svg>
);

function Face({ piece: { kind, letter } }: { piece: Piece }): JSX.Element {
  return (
    <span class={`face ${kind}${letter ? ' animal' : ''}`} style={letter && `--tile:${animalColour(letter)}`}>
      {(kind === 'across' || kind === 'upright') && <Track />}
      {(kind === 'rock' || kind === 'once') && <Figure url={figureUrl('rock')} />}
      {kind === 'once' && <Cart />}
      {letter && <Figure url={animalUrl(letter)} />}
    </span>
  );
}

/** A house with no floor, so that tiles pass through it, and with its animal's face on the roof. */
function Home({ riddle, cell, letter }: { riddle: Riddle; cell: number; letter: string }): JSX.Element {
  return (
    <div class="cell-mark house" style={`${placeAt(riddle, cell)};--tile:${animalColour(letter)}`}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <path d="M8 28h8v60h68V28h8v68H8z" />
        <path d="M1 32L30 2h40l29 30z" />
        <circle cx="50" cy="17" r="17" />
      </svg>
      <Figure url={animalUrl(letter)} />
    </div>
  );
}

function pieceName({ kind, letter }: Piece): string {
  if (!letter) return text.pieces[kind];
  return kind === 'free' ? animalName(letter) : formatList([animalName(letter), text.pieces[kind]]);
}

/** How a piece that is not free may move, in a sentence. */
export const ruleOf = (kind: Kind): string => text.rules[kind === 'rock' || kind === 'once' ? kind : 'rails'];

export function sceneOf(riddle: Riddle): Scene {
  const { homes } = riddle;
  const isHome = (tile: number, cell: number): boolean =>
    tile > 0 && homes[cell] !== undefined && pieceAt(riddle, tile, cell).letter === homes[cell];
  return {
    look: `scene ${worldOf(riddle)}`,
    overlay: homes.map((letter, cell) => letter && <Home key={cell} riddle={riddle} cell={cell} letter={letter} />),
    draw: (tile, cell) => <Face piece={pieceAt(riddle, tile, cell)} />,
    name(tile, cell): string {
      const [piece, home] = [tile ? pieceName(pieceAt(riddle, tile, cell)) : board.gap, homes[cell]];
      if (!home) return piece;
      return isHome(tile, cell) ? text.atHome({ animal: piece }) : text.onHome({ piece, animal: animalName(home) });
    },
    isHome,
    allows: (position, slide) => !obstacleTo(riddle, position, slide),
    hooks: (position) => ({ 'data-riddle': formatRiddle(positionOf(riddle, position)) }),
  };
}
