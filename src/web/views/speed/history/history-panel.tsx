import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { keyOf } from '../../../../scoring/discipline.ts';
import text from '../../../../words/compiled/speed.ts';
import words from '../../../../words/compiled/speed-sessions.ts';
import { paragraph } from '../../../../words/sentences.ts';
import { Button } from '../../../ui/button.tsx';
import { ConfirmButton } from '../../../ui/confirm.tsx';
import { TRASH } from '../../../ui/more-icons.ts';
import { discipline } from '../choice.ts';
import { CoachCard } from '../coach/coach-card.tsx';
import { disciplineName, namingValues } from '../figures.ts';
import { ended } from '../session.ts';
import { databaseFailed, removeSolves } from './archive.ts';
import { BestsDialog } from './bests-dialog.tsx';
import { HistoryChart } from './history-chart.tsx';
import { SessionControls } from './session-controls.tsx';
import { deleted, undelete } from './solve-dialog.tsx';
import { SolveList } from './solve-list.tsx';
import { type History, history } from './store.ts';
import { Transfer } from './transfer.tsx';
import './history.css';

const focusHeading = (): void => document.getElementById('speed-history')?.focus();

async function deleteAll(): Promise<void> {
  await removeSolves(history.peek()?.solves ?? []);
  ended.value = undefined;
  focusHeading();
}

/** A frame behind, so that charting or sorting a long history never holds up a solve's last move. */
function useHistoryAfterPaint(): History | undefined {
  const latest = history.value;
  const [shown, show] = useState<History>();
  useEffect(() => show(latest), [latest]);
  return shown?.discipline === latest?.discipline ? shown : undefined;
}

export function HistoryPanel(): JSX.Element {
  const loaded = useHistoryAfterPaint();
  const [showsBests, showBests] = useState(false);
  const count = loaded?.solves.length ?? 0;
  return (
    <section class="speed-history" aria-labelledby="speed-history" aria-busy={!loaded}>
      <div class="row apart">
        <div>
          <h2 id="speed-history" tabIndex={-1}>
            {disciplineName(discipline.value, text.history)}
          </h2>
          <p class="muted">{loaded && (count > 0 ? text.count({ count }) : text.noSolves)}</p>
        </div>
        {deleted.value && keyOf(deleted.value) === loaded?.discipline && (
          <Button
            look="small"
            icon="undo"
            onClick={() => {
              focusHeading();
              undelete();
            }}
          >
            {text.undelete}
          </Button>
        )}
        <Button look="small" icon="trophy" opensDialog onClick={() => showBests(true)}>
          {words.bests}
        </Button>
        {count > 0 && (
          <ConfirmButton
            look="small"
            icon={TRASH}
            label={text.deleteAll}
            ask={{
              title: text.deleteAllTitle,
              warning: paragraph([
                text.deleteAllWarning({ ...namingValues(discipline.value), count }),
                ...(loaded!.sessions.open.length > 1 ? [words.othersStay] : []),
              ]),
              confirm: text.delete,
              onConfirm: deleteAll,
            }}
          />
        )}
      </div>
      {loaded && <SessionControls {...loaded} />}
      {showsBests && <BestsDialog onClose={() => showBests(false)} />}
      {databaseFailed.value && <p class="notice error">{text.notSaving}</p>}
      {loaded && discipline.value.mode === 'single' && <CoachCard key={loaded.discipline} solves={loaded.solves} />}
      {loaded && count > 0 && <HistoryChart {...loaded} />}
      {loaded && count > 0 && <SolveList history={loaded} />}
      <Transfer />
    </section>
  );
}
