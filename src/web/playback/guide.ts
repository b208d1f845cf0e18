// For leading a player through a solution: what to slide next.
import { type Direction, tilesInSlide } from '../../puzzle/index.ts';
import { formatList } from '../../words/catalogue.ts';
import text from '../../words/compiled/playback.ts';
import type { Marks } from '../board/board-view.tsx';
import type { Playback } from './playback.ts';

function nextTiles(playback: Playback): { tiles: number[]; direction: Direction } | undefined {
  const slide = playback.next.value;
  return slide && { tiles: tilesInSlide(playback.board.value, slide), direction: slide.direction };
}

/** The arrow stands on the tile to push. It would only flicker where the moves run quickly. */
export function guideMarks(playback: Playback): Marks {
  const next = nextTiles(playback);
  if (!next || (playback.playing.value && playback.speed.value > 1)) return {};
  return { lit: next.tiles, arrow: { tile: next.tiles.at(-1)!, direction: next.direction } };
}

export function guideWords(playback: Playback, numbered = true): string {
  const next = nextTiles(playback);
  if (!next) return text.solved;
  const tiles = formatList(next.tiles.map(String), { type: 'conjunction' });
  return numbered ? text.slide({ ...next, tiles }) : text.slidePiece(next);
}
