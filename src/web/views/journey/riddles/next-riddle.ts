import { nextRiddle, wantedLookAhead, worldReached } from '../../../../coach/journey/index.ts';
import { formatRiddle, LUCKY } from '../../../../riddles/index.ts';
import { listGames } from '../../../live/kept-games.ts';
import type { Params } from '../../../platform/router.ts';
import { inRiddleWorker } from '../../../riddles/engine.ts';
import { riddleGames } from '../../../store/kept/journey-games.ts';
import { travelled } from '../stops.ts';
import { beginRiddle } from './riddle-run.ts';

/** A shipped riddle if one suits, or else the invented one that is under way, or else a new one. */
export async function addressOfNextRiddle(): Promise<Params> {
  const so = travelled();
  const shipped = nextRiddle(so);
  if (shipped) return { id: shipped.id };
  const underWay = listGames(riddleGames).find(({ facts }) => facts.invented);
  if (underWay) return { r: underWay.id };
  const wish = { lookAhead: wantedLookAhead(so.riddles), worlds: worldReached(so) };
  const { riddle, fewest, lookAhead, luck } = await inRiddleWorker('invent', wish);
  const key = formatRiddle(riddle);
  beginRiddle({ riddle, key }, { fewest, lookAhead, isLuckProof: luck < LUCKY });
  return { r: key };
}
