// The script of embed.html for a board, with numbers or a picture.
import {
  type Board,
  cellCount,
  isSolved,
  PuzzleError,
  parseBoard,
  parseSize,
  requireSolvable,
  type Size,
  sameSize,
  scramble,
} from '../../puzzle/index.ts';
import text from '../../words/compiled/embed.ts';
import type { Skin } from '../board/board-view.tsx';
import { param, parsed, showInFrame, wrong } from './frame.tsx';

/** Beyond this many cells, pieces of sky and grass look alike. */
const MOST_WITHOUT_NUMBERS = 25;

function dealer(): () => Board {
  const size = parsed('size', parseSize, PuzzleError);
  const board = parsed('board', (written) => requireSolvable(parseBoard(written)), PuzzleError);
  if (board && isSolved(board)) throw wrong('board', text.alreadySolved);
  if (board && size && !sameSize(board, size)) throw wrong('size', text.notWith({ name: 'board' }));
  return () => board ?? scramble(size ?? { width: 3, height: 3 }, Math.random);
}

/** The middle of a picture, in a board's shape. */
function cropped(image: HTMLImageElement, size: Size): string {
  if (image.width * size.height === image.height * size.width) return image.src;
  const cell = Math.min(image.width / size.width, image.height / size.height);
  const canvas = Object.assign(document.createElement('canvas'), {
    width: cell * size.width,
    height: cell * size.height,
  });
  canvas.getContext('2d')!.drawImage(image, (canvas.width - image.width) / 2, (canvas.height - image.height) / 2);
  return canvas.toDataURL('image/jpeg', 0.85);
}

/** From the first address that has it. */
const load = ([src, ...others]: readonly string[]): Promise<HTMLImageElement> =>
  new Promise((resolve, reject) => {
    if (!src) return reject(wrong('picture', text.noPicture));
    const image = Object.assign(new Image(), { crossOrigin: 'anonymous', src });
    image.onload = () => resolve(image);
    image.onerror = () => resolve(load(others));
  });

async function skinFor(size: Size): Promise<Skin | undefined> {
  const [id, numbers = String(Number(cellCount(size) > MOST_WITHOUT_NUMBERS))] = [param('picture'), param('numbers')];
  if (numbers !== '0' && numbers !== '1') throw wrong('numbers');
  if (!id) return undefined;
  // It is among the site's own pictures, or in its server's catalogue.
  const image = await load(/^[\w-]+$/.test(id) ? [`pictures/${id}.webp`, `api/v1/pictures/${id}/image`] : []);
  return { url: cropped(image, size), numbered: numbers === '1' ? 'all' : new Set() };
}

showInFrame('board', async () => {
  const deal = dealer();
  return { deal, task: text.task, skin: await skinFor(deal()) };
});
