export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Such as `24 moves (22 slides)`. */
export const describeEffort = (moves: number, slides: number): string =>
  `${counted(moves, 'move')} (${counted(slides, 'slide')})`;
