import type { JSX } from 'preact';
import { type Client, type RecordLog as Log, MAX_PAGE } from '../../../api/index.ts';
import { formatTime, type Measure, type RankedSize } from '../../../scoring/index.ts';
import { formatDate } from '../../../words/catalogue.ts';
import ranked from '../../../words/compiled/ranked.ts';
import text from '../../../words/compiled/scores.ts';
import { route } from '../../platform/router.ts';
import { ReplayLink, showTable } from '../../standings/leaderboard.tsx';
import { useScores } from '../../standings/remote.ts';
import { Button } from '../../ui/button.tsx';

const SHOWN_AT_FIRST = 12;

/** Each record must beat the last, so a log stays short enough to load whole. */
async function wholeLog(client: Client, size: RankedSize, by: Measure): Promise<Log['entries']> {
  const log: Log['entries'] = [];
  for (;;) {
    const { entries } = await client.records({ size, by, limit: MAX_PAGE, offset: log.length });
    log.push(...entries);
    if (entries.length < MAX_PAGE) return log;
  }
}

export function RecordLog({ size, by }: { size: RankedSize; by: Measure }): JSX.Element | null {
  const { page, log: whole } = route.value.params;
  const { data, stale } = useScores(size + by, async (client) => ({ by, log: await wholeLog(client, size, by) }));
  if (!data?.log.length) return null;
  const { log } = data;
  return (
    <section class="card stack" aria-busy={stale}>
      <h2>{text.records}</h2>
      <ol class="record-log">
        {log.slice(0, whole ? undefined : SHOWN_AT_FIRST).map((entry, index) => (
          <li key={entry.attemptId}>
            <p class="row">
              <b>{data.by === 'time' ? formatTime(entry.timeMs, 3) : ranked.moves(entry)}</b>
              {index === 0 && <span class="badge gold">{text.standing}</span>}
            </p>
            <p class="row apart small">
              <ReplayLink entry={entry} />
              <time class="muted" dateTime={entry.finishedAt}>
                {formatDate(Date.parse(entry.finishedAt), { dateStyle: 'medium' })}
              </time>
            </p>
          </li>
        ))}
      </ol>
      {log.length > SHOWN_AT_FIRST && (
        <Button look="small" onClick={() => showTable({ page, log: whole ? undefined : 'all' })}>
          {whole ? text.fewerRecords : text.allRecords}
        </Button>
      )}
    </section>
  );
}
