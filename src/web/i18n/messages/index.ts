// All that a player reads. A translation is one file that exports a `Messages`, chosen here.
import { app, keys, settings } from './en/app.ts';
import { board, sizes } from './en/board.ts';
import { play, replay } from './en/play.ts';

const english = { app, keys, settings, board, sizes, play, replay };

export type Messages = typeof english;

export const messages: Messages = english;
