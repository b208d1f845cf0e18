import * as z from 'zod/mini';
import { formatSize, parseSize, type Size } from '../../../puzzle/index.ts';
import { defineStore } from '../define.ts';
import { latest } from '../merge.ts';

export const sizeSchema = z.pipe(
  z.string(),
  z.transform((size) => formatSize(parseSize(size))),
);

export const savedSize = defineStore({
  key: 'size',
  scope: 'tab',
  version: 1,
  schema: sizeSchema,
  initial: '4x4',
  merge: latest,
});

/** The size that the game opens on. */
export const chosenSize = (): Size => parseSize(savedSize.value);
export const rememberSize = (size: Size): void => void savedSize.update(() => formatSize(size));
