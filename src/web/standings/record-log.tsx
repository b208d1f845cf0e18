import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type RecordLog as Log, MAX_PAGE } from '../../api/index.ts';
import type { Measure, RankedSize } from '../../scoring/index.ts';
import { messages } from '../i18n/messages/index.ts';
import { connect } from '../net/player.ts';
import { useRemote } from '../net/remote.ts';
import { hrefOf } from '../platform/router.ts';

const text = messages.online.scores;
const SHOWN_AT_FIRST = 12;

/** Each record must beat the last, so a log stays short enough to load whole. */
async function wholeLog(size: RankedSize, by: Measure): Promise<Log['entries']> {
  const log: Log['entries'] = [];
  for (;;) {
    const { entries } = await connect().records({ size, by, limit: MAX_PAGE, offset: log.length });
    log.push(...entries);
    if (entries.length < MAX_PAGE) return log;
  }
}

export function RecordLog({ size, by }: { size: RankedSize; by: Measure }): JSX.Element | null {
  const whole = useSignal(false);
  const { data: log, stale } = useRemote(size + by, () => wholeLog(size, by));
  if (!log) return null;
  return (
    <section class="card stack" aria-busy={stale}>
      <h2>{text.records}</h2>
      {log.length === 0 ? (
        <p class="muted">{text.noRecords}</p>
      ) : (
        <ol class="record-log">
          {log.slice(0, whole.value ? undefined : SHOWN_AT_FIRST).map((entry, index) => (
            <li key={entry.attemptId}>
              <p class="row">
                <b>{text.record(by, entry)}</b>
                {index === 0 && <span class="badge gold">{text.standing}</span>}
              </p>
              <p class="row apart small">
                <a href={hrefOf('attempt', { id: entry.attemptId })} aria-label={text.watch(entry.name, entry)}>
                  <bdi>{entry.name}</bdi>
                </a>
                <time class="muted" dateTime={entry.finishedAt}>
                  {text.date(entry.finishedAt)}
                </time>
              </p>
            </li>
          ))}
        </ol>
      )}
      {log.length > SHOWN_AT_FIRST && (
        <button type="button" class="button small" onClick={() => (whole.value = !whole.value)}>
          {whole.value ? text.fewerRecords : text.allRecords}
        </button>
      )}
    </section>
  );
}
