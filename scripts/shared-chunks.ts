// Left alone, the bundler makes a file of each module that two views share. A view then waits for up to fifty
// requests, and the first view holds all their names.
import type { Rolldown } from 'vite';

/** What loads together, by its path in `src/`. A kit also takes what it imports, unless one above has. */
const KITS = {
  // Nearly every view needs these, and so does the card of a win.
  controls: [
    /web\/(ui|platform|profile|store)\//,
    /web\/net\/(groups|rename|sent-photos)|standings\/(feedback|server-page|name-form)|friends\/refusals/,
    /playback\/(verdict|recording-links)|pictures\/shown|share-button/,
    /compiled\/(sizes|players|outcome|placing)\./,
  ],
  together: [/web\/(net\/live-group|sharing\/|standings\/invite)/],
  hints: [/coach\/(hint|phrasebook)|solver\/(small|plans)/, /web\/hints\/(read-aloud|show-me|hint-marks)/],
  playback: [/web\/(engine\/(index|use-task)|playback\/(playback|transport|walkthrough|guide|task-notices|use-place))/],
  pictures: [
    /pictures\/(chosen-cut|use-picture|labels|finished-picture|photos\/store|gallery\/(change|of-the-day))/,
    /compiled\/(artwork|pictures)\./,
  ],
  journey: [/riddles\/(titles|animals|scene|of-the-day)|coach\/(lessons|path)\/|chapter-tint/],
  copies: [/keeping\/copies\/(service\.|host)/],
};

const inSource = (patterns: readonly RegExp[]) => (id: string) =>
  patterns.some((pattern) => pattern.test(id.replaceAll('\\', '/').split('/src/').at(-1)!));

export const sharedChunks: Rolldown.CodeSplittingOptions = {
  groups: [
    // The page runs this before the rest, to ask for the player's language early.
    { name: 'first-words', test: inSource([/web\/profile\/first-words/]) },
    { name: 'index', tags: ['$initial'] },
    ...Object.entries(KITS).map(([name, patterns]) => ({ name, test: inSource(patterns) })),
  ],
};
