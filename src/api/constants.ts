export const API_ROOT = '/api/v1';

/** From the least helpful to the most. */
export const DISPLAYS = ['picture', 'numbers', 'both'] as const;
export type Display = (typeof DISPLAYS)[number];

export const moreHelpful = (a: Display, b: Display): Display => (DISPLAYS.indexOf(a) >= DISPLAYS.indexOf(b) ? a : b);

/** `pointer` is a click or a tap. */
export const INPUTS = ['keyboard', 'pointer', 'hover', 'terminal'] as const;
export type Input = (typeof INPUTS)[number];

/** Days are UTC days, and a week starts on Monday. */
export const PERIODS = ['today', 'week', 'all'] as const;
export type Period = (typeof PERIODS)[number];

export const DAILY_SIZE = '4x4';

/** How many ordinary games a player may have under way. Each one's clock runs, so holding several gains nothing. */
export const MAX_OPEN_ATTEMPTS = 3;

/** In characters as a reader counts them. */
export const MAX_NAME_LENGTH = 24;
export const MAX_PAGE = 100;
