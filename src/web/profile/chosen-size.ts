import { formatSize, parseSize, type Size } from '../../puzzle/index.ts';
import { storedForTab } from '../platform/stored.ts';

const saved = storedForTab<string>('size', {
  version: 1,
  initial: '4x4',
  read: (data) => formatSize(parseSize(String(data))),
});

/** The size that the game opens on. */
export const chosenSize = (): Size => parseSize(saved.value);
export const rememberSize = (size: Size): void => saved.update(() => formatSize(size));
