// Saving, ranking and bests, as listeners of whichever game is on the Play view.
import { computed, effect, untracked } from '@preact/signals';
import { moreHelpful } from '../../api/index.ts';
import { elapsedMs, type Report, recordingOf } from '../../game/index.ts';
import { countsForRecord } from '../../scoring/index.ts';
import text from '../../words/compiled/play.ts';
import { celebrate } from '../board/celebrate.ts';
import { spokenTime } from '../i18n/spoken-time.ts';
import { ownToken, stillRanks, submitResult } from '../net/ranking.ts';
import { display } from '../pictures/display.ts';
import { announce } from '../ui/announcer.tsx';
import { offerResult } from './bests.ts';
import { catchUp, changeFacts, current, saveNow, saveSoon } from './current.ts';
import { isRanked, isUnderWay, mainInput } from './facts.ts';
import { revision } from './saved-games.ts';

function finish(): void {
  const { facts, session } = current.peek();
  const game = session.game();
  const counts = facts.kind === 'drawn' && countsForRecord(game);
  // First of all, because the server's clock runs until the result arrives.
  if (counts && facts.ticket && isRanked(facts, game)) {
    submitResult(facts.ticket, recordingOf(game), { display: facts.display, input: mainInput(facts) });
  }
  const result = { timeMs: elapsedMs(game), moves: game.moves };
  const records = counts ? offerResult(game.start, result) : [];
  changeFacts({ records });
  celebrate();
  announce(text.won({ moves: game.moves, time: spokenTime(result.timeMs) }));
  for (const by of records) announce(text.newRecord[by]);
}

function hear(report: Report): void {
  const { inputs } = current.peek().facts;
  if (report.type === 'moved' && report.by) inputs[report.by] = (inputs[report.by] ?? 0) + report.slide.count;
  if (report.type === 'won') finish();
  else if (report.type === 'moved') saveSoon();
  else if (report.type !== 'blocked') saveNow();
}

/** Makes a ranked game practice if the server would no longer take its result. */
export async function checkRanking(): Promise<void> {
  const { facts, session } = current.peek();
  const isOpen = (): boolean => isUnderWay(facts, session.game()) && isRanked(facts, session.game());
  if (!isOpen() || (await stillRanks(facts.ticket!)) !== false) return;
  // Another tab may have won it meanwhile.
  catchUp();
  if (current.peek().session !== session || !isOpen()) return;
  changeFacts({ ticket: undefined, whyPractice: 'dropped' });
  announce(text.standing.dropped);
}

export function listenToGames(): void {
  const session = computed(() => current.value.session);
  const gameId = computed(() => current.value.facts.id);
  effect(() => session.value.listen(hear));
  revision.subscribe(catchUp);
  ownToken.subscribe(checkRanking);
  gameId.subscribe(() => {
    // A board that the server has just dealt needs no asking.
    if (session.peek().elapsedMs() > 0) void checkRanking();
  });
  effect(() => {
    const { facts } = current.value;
    const most = moreHelpful(facts.display, display.value);
    if (most !== facts.display && isUnderWay(facts, session.peek().game()))
      untracked(() => changeFacts({ display: most }));
  });
}
