import type { ApiError } from '../../api/index.ts';
import type { OutboxItem } from '../../api/outbox.ts';
import { wordsReady } from '../../words/catalogue.ts';
import text from '../../words/compiled/race.ts';
import { readGame, writeGame } from '../live/kept-games.ts';
import { raceOfItem } from '../net/race-result.ts';
import { ownToken } from '../net/ranking.ts';
import { outbox } from '../net/server.ts';
import { raceGames } from '../store/kept/races.ts';
import { toast } from '../ui/toast.tsx';

/** The server will not count a solved race. */
export async function hearRefusal({ code }: ApiError, item: OutboxItem): Promise<void> {
  if (code === 'already-finished') return;
  const [race, refusal] = [raceOfItem(item), code === 'race-closed' ? 'tooLate' : 'refused'] as const;
  if (refusal === 'refused') {
    // The others must not wait for a result that will never come.
    const request = { method: 'POST', path: `/races/${race}/give-up` };
    void outbox.post({ kind: 'race-give-up', id: item.id, token: item.token, request });
  }
  const game = item.token === ownToken.peek() && readGame(raceGames, race);
  if (!game) return;
  writeGame(raceGames, race, { ...game, facts: { refusal } });
  await wordsReady();
  toast(text[refusal]);
}
