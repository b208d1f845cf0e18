// Ranking and bests, as listeners of whichever game is on the Play view.
import { effect } from '@preact/signals';
import { moreHelpful } from '../../api/index.ts';
import { elapsedMs, type Report, rankedRecordingOf } from '../../game/index.ts';
import { countsForRecord, LAG_ALLOWANCE_MS } from '../../scoring/index.ts';
import text from '../../words/compiled/play.ts';
import { celebrate } from '../board/celebrate.ts';
import { ownToken, ranked } from '../net/ranking.ts';
import { display } from '../pictures/display.ts';
import { spokenTime } from '../platform/spoken-time.ts';
import { noteWin } from '../store/kept/days.ts';
import { announce } from '../ui/announcer.tsx';
import { offerResult } from './bests.ts';
import { current, kept } from './current.ts';
import { dateOf, isRanked, isUnderWay, mainInput } from './facts.ts';

const CHECK_RANKING_MS = 15_000;

function finish(): void {
  const { facts, session } = current.peek();
  const game = session.game();
  const counts = facts.kind === 'drawn' && countsForRecord(game);
  // First of all, because the server's clock runs until the result arrives.
  if (counts && facts.ticket && isRanked(facts, game)) {
    void ranked.submit(facts.ticket, rankedRecordingOf(game), { display: facts.display, input: mainInput(facts) });
  }
  const result = { timeMs: elapsedMs(game), moves: game.moves };
  const records = counts ? offerResult(game.start, result) : [];
  const day = dateOf(facts);
  if (day) noteWin(day, 'board', { ...result, hinted: game.hinted });
  kept.peek()!.changeFacts({ records });
  celebrate();
  announce(text.won({ moves: game.moves, time: spokenTime(result.timeMs) }));
  for (const by of records) announce(text.newRecord[by]);
}

function hear(report: Report): void {
  const { inputs } = current.peek().facts;
  if (report.type === 'moved' && report.by) inputs[report.by] = (inputs[report.by] ?? 0) + report.slide.count;
  if (report.type === 'won') finish();
}

/** The id of the attempt on the board, while it is being played for a ranked result. */
function openAttempt(): string | undefined {
  const { facts, session } = current.peek();
  return isUnderWay(facts, session.game()) && isRanked(facts, session.game()) ? facts.ticket?.attemptId : undefined;
}

/**
 * Makes a ranked game practice if the server would no longer take its result. Otherwise its clock catches up with the
 * server's, which ran on while the page was closed or the device asleep.
 */
export async function checkRanking(): Promise<void> {
  const asked = openAttempt();
  if (!asked || document.hidden) return;
  const ageMs = await ranked.ageOf(current.peek().facts.ticket!);
  if (ageMs === undefined || openAttempt() !== asked) return;
  const { session } = current.peek();
  if (ageMs === null) {
    kept.peek()!.changeFacts({ ticket: undefined, whyPractice: 'dropped' });
    announce(text.standing.dropped);
  } else if (ageMs - session.sinceStartMs() > LAG_ALLOWANCE_MS) session.advanceTo(ageMs);
}

function noteDisplay(): void {
  const { facts, session } = current.value;
  const most = moreHelpful(facts.display, display.value);
  if (most !== facts.display && isUnderWay(facts, session.game())) kept.peek()!.changeFacts({ display: most });
}

/** For as long as the Play view is open. */
export function watchGames(): () => void {
  const watching = new AbortController();
  const timer = setInterval(checkRanking, CHECK_RANKING_MS);
  const stops = [
    effect(() => kept.value?.listen(hear)),
    effect(() => kept.value?.watch()),
    effect(noteDisplay),
    ownToken.subscribe(checkRanking),
  ];
  document.addEventListener('visibilitychange', checkRanking, watching);
  addEventListener('focus', checkRanking, watching);
  return () => {
    watching.abort();
    clearInterval(timer);
    for (const stop of stops) stop();
  };
}
