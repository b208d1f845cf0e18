import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { parseSize } from '../../../../puzzle/index.ts';
import { keyOf } from '../../../../scoring/discipline.ts';
import text from '../../../../words/compiled/speed.ts';
import { ConfirmDialog } from '../../../ui/dialog.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { discipline } from '../choice.ts';
import { ended } from '../session.ts';
import { databaseFailed, removeDiscipline } from './archive.ts';
import { HistoryChart } from './history-chart.tsx';
import { SolveList } from './solve-list.tsx';
import { type History, history } from './store.ts';
import { Transfer } from './transfer.tsx';
import './history.css';

async function deleteAll(): Promise<void> {
  await removeDiscipline(keyOf(discipline.peek()));
  ended.value = undefined;
  document.getElementById('speed-history')?.focus();
}

/** A frame behind, so that charting or sorting a long history never holds up a solve's last move. */
function useHistoryAfterPaint(): History | undefined {
  const latest = history.value;
  const [shown, show] = useState<History>();
  useEffect(() => show(latest), [latest]);
  return shown?.discipline === latest?.discipline ? shown : undefined;
}

export function HistoryPanel(): JSX.Element {
  const confirming = useSignal(false);
  const named = { ...discipline.value, ...parseSize(discipline.value.size) };
  const loaded = useHistoryAfterPaint();
  const count = loaded?.solves.length ?? 0;
  return (
    <section class="speed-history" aria-labelledby="speed-history" aria-busy={!loaded}>
      <div class="row apart">
        <div>
          <h2 id="speed-history" tabIndex={-1}>
            {text.history(named)}
          </h2>
          <p class="muted">{loaded && (count > 0 ? text.count({ count }) : text.noSolves)}</p>
        </div>
        {count > 0 && (
          <button type="button" class="button small" aria-haspopup="dialog" onClick={() => (confirming.value = true)}>
            <Icon icon="trash" />
            {text.deleteAll}
          </button>
        )}
      </div>
      {databaseFailed.value && <p class="notice error">{text.notSaving}</p>}
      {loaded && count > 0 && <HistoryChart solves={loaded.solves} />}
      {loaded && count > 0 && <SolveList history={loaded} />}
      <Transfer />
      {confirming.value && (
        <ConfirmDialog
          danger
          title={text.deleteAllTitle}
          confirm={text.delete}
          onConfirm={deleteAll}
          onClose={() => (confirming.value = false)}
        >
          {text.deleteAllWarning({ ...named, count })}
        </ConfirmDialog>
      )}
    </section>
  );
}
