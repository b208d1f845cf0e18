import type { Skin } from '../board/board-view.tsx';

/** Plain pieces while a picture loads. Numbers in their place would give a Picture game away. */
export const BLANK = {
  url: "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' style='background:%237f76b8'/%3E",
  numbered: new Set<number>(),
} satisfies Skin;
