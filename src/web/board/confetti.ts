import { TILE_COLOURS } from './colours.ts';
import './confetti.css';

const PIECES = 90;

const between = (low: number, high: number): number => low + Math.random() * (high - low);

function throwPiece(layer: HTMLElement, index: number): Promise<Animation> {
  const piece = layer.appendChild(document.createElement('i'));
  piece.style.background = TILE_COLOURS[index % TILE_COLOURS.length]!;
  const side = index % 2 ? 1 : -1;
  const [x, peak, spin] = [side * between(-5, 50), between(-100, -45), between(-900, 900)];
  const pose = (across: number, up: number, share: number): string =>
    `translate(${across}vw, ${up}vh) rotate3d(1, ${side}, 1, ${spin * share}deg)`;
  return piece.animate(
    [
      { transform: pose(side * 50, -10, 0), easing: 'cubic-bezier(0.1, 0.7, 0.4, 1)' },
      { transform: pose(x, peak, 0.35), offset: 0.3, easing: 'cubic-bezier(0.5, 0, 0.9, 0.8)' },
      { transform: pose(x - side * between(0, 15), 5, 1) },
    ],
    { duration: between(2000, 3200), delay: between(0, 250), fill: 'both' },
  ).finished;
}

export function throwConfetti(): void {
  const layer = document.body.appendChild(document.createElement('div'));
  layer.className = 'confetti';
  void Promise.allSettled(Array.from({ length: PIECES }, (_, index) => throwPiece(layer, index))).then(() =>
    layer.remove(),
  );
}
