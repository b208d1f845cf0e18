import text from '../../words/compiled/scene.ts';
import { TILE_COLOURS } from '../board/colours.ts';

// biome-ignore format: a line a world
const ANIMALS = [
  'rabbit', 'frog', 'mouse', 'hedgehog',
  'pig', 'cow', 'chicken', 'dog', 'cat',
  'fox', 'bear', 'owl', 'raccoon',
  'lion', 'monkey', 'elephant', 'tiger',
  'penguin', 'wolf', 'panda', 'polar-bear',
  'koala', 'turtle', 'parrot', 'crab', 'octopus',
] as const;

/** No world has more animals, so no two in one riddle share a colour. */
const COLOURS = 5;

const indexOf = (letter: string): number => letter.charCodeAt(0) - 'A'.charCodeAt(0);

export const figureUrl = (name: string): string => `./figures/${name}.svg`;
export const animalUrl = (letter: string): string => figureUrl(ANIMALS[indexOf(letter)]!);
export const animalName = (letter: string): string => text.animals[ANIMALS[indexOf(letter)]!];
export const animalColour = (letter: string): string => TILE_COLOURS[indexOf(letter) % COLOURS]!;
