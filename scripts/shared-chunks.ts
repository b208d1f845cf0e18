// Left alone, the bundler makes a file of each module that two views share. A view then waits for up to fifty
// requests, and the first view holds all their names.
import type { Rolldown } from 'vite';

/** What loads together, by its path in `src/`. A kit also takes what it imports, unless one above has. */
const KITS = {
  controls: /web\/(ui|platform)\//,
  players: /web\/(profile|store)\//,
  online: /web\/(net\/groups|standings\/(feedback|server-page|name-form))/,
  together: /web\/(net\/live-group|sharing\/|standings\/invite)/,
  method: /coach\/(hint|phrasebook)|solver\/(small|plans)/,
  playback: /web\/(engine\/(index|use-task)|playback\/(playback-board|transport|walkthrough|guide|task-notices))/,
};

const inSource = (pattern: RegExp) => (id: string) => pattern.test(id.replaceAll('\\', '/').split('/src/').at(-1)!);

export const sharedChunks: Rolldown.CodeSplittingOptions = {
  groups: [
    // The page runs this before the rest, to ask for the player's language early.
    { name: 'first-words', test: inSource(/web\/profile\/first-words/) },
    { name: 'index', tags: ['$initial'] },
    ...Object.entries(KITS).map(([name, pattern]) => ({ name, test: inSource(pattern) })),
  ],
};
