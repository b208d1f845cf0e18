import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import {
  ADVICE_FROM,
  type Advice,
  bestSolves,
  byUsualWay,
  costliestPhase,
  meanSplits,
  type Split,
  speedSplits,
} from '../../../../coach/speed/index.ts';
import speed from '../../../../words/compiled/speed.ts';
import text from '../../../../words/compiled/speed-coach.ts';
import { Button } from '../../../ui/button.tsx';
import { Choice } from '../../../ui/choice.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { formatSolveTime, phaseName } from '../figures.ts';
import { findSolve } from '../history/archive.ts';
import { readGame, type Summary } from '../history/solve.ts';
import { scrambleNow } from '../keys.ts';
import { choose, status } from '../session.ts';
import { SplitsTable } from './splits-table.tsx';
import { useFewest, withFewest } from './use-fewest.ts';

const SPANS = [1, 12, 100];
/** Less than these, the figures would read as nothing. */
const WORTH_SAYING = { ms: 10, moves: 0.1 };

const span = signal(12);
let known = new Map<string, Split[]>();

/** The splits of the latest finished solves, newest first. One at a time, so that large boards hold nothing up. */
async function latestSplits(solves: readonly Summary[]): Promise<Split[][]> {
  const latest = new Map<string, Split[]>();
  for (let index = solves.length - 1; index >= 0 && latest.size < SPANS.at(-1)!; index--) {
    const { id, dnf } = solves[index]!;
    const game = !dnf && !known.has(id) && (await findSolve(id))?.games[0];
    const splits = game ? speedSplits(readGame(game)) : known.get(id);
    if (splits) latest.set(id, splits);
  }
  known = latest;
  return [...latest.values()];
}

function Costliest({ phase, slowerMs, spareMoves = 0 }: Advice): JSX.Element {
  function drill(): void {
    choose({ mode: 'drill', phase: phase.id });
    scrambleNow();
  }
  return (
    <div class="notice speed-advice">
      <dl>
        <dt>{text.costsMost}</dt>
        <dd>
          <b>{phaseName(phase)}</b>
        </dd>
        <dd class="small">
          {slowerMs >= WORTH_SAYING.ms && text.slower({ time: formatSolveTime(slowerMs, 2) })}{' '}
          {spareMoves >= WORTH_SAYING.moves && text.spare({ moves: Math.round(spareMoves * 10) / 10 })}
        </dd>
      </dl>
      <Button look="small primary" onClick={drill}>
        {text.drill}
      </Button>
    </div>
  );
}

function Report({ solves }: { solves: readonly Split[][] }): JSX.Element {
  const card = useRef<HTMLDivElement>(null);
  const inSight = useSignal(false);
  useEffect(() => {
    const observer = new IntersectionObserver((seen) => (inSight.value = seen.at(-1)!.isIntersecting), {
      rootMargin: '100%',
    });
    observer.observe(card.current!);
    return () => observer.disconnect();
  }, []);

  const { shown, best, needed } = useMemo(() => {
    const usual = byUsualWay(solves.slice(0, span.value));
    const fastest = bestSolves(solves, usual[0]!);
    return { shown: usual, best: fastest, needed: [...usual, ...fastest].flat() };
  }, [solves, span.value]);
  // Proofs take a processor, which a solve must never have to share.
  const settled = useFewest(needed, inSight.value && status.value !== 'running');
  const splits = meanSplits(shown.map(withFewest));
  const advice = settled && best.length > 0 ? costliestPhase(splits, meanSplits(best.map(withFewest))) : undefined;

  return (
    <div ref={card} class="card stack speed-coach">
      <div class="row apart">
        <div>
          <h3>{text.splits}</h3>
          <p class="muted small">{text.solvedBy({ count: shown.length, way: splits[0]!.phase.way })}</p>
        </div>
        <Choice
          label={text.span}
          hideLabel
          options={SPANS}
          name={(count) => (count === 1 ? speed.lastSolve : speed.lastSolves({ count }))}
          value={span.value}
          onChange={(count) => (span.value = count)}
        />
      </div>
      <SplitsTable splits={splits} marked={advice?.phase} />
      {advice ? (
        <Costliest {...advice} />
      ) : (
        <p class="notice speed-advice small">
          {best.length === 0 ? text.tooFew({ count: ADVICE_FROM }) : settled ? text.noCost : text.proving}
        </p>
      )}
    </div>
  );
}

/** Where the time goes in a history of single boards, and what to drill. */
export function CoachCard({ solves }: { solves: readonly Summary[] }): JSX.Element | null {
  const { data } = useLoaded('', () => latestSplits(solves), solves);
  return data?.[0]?.length ? <Report solves={data} /> : null;
}
