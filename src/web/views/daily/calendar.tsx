import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../../words/catalogue.ts';
import text from '../../../words/compiled/daily.ts';
import { hrefOf } from '../../platform/router.ts';
import { days, PARTS } from '../../store/kept/days.ts';
import { IconButton } from '../../ui/button.tsx';
import { formatDay, monthOf } from './dates.ts';

/** This month begins on a Monday. */
const WEEK = monthOf('2024-01-01').slice(0, 7);

function Day({ day, shown }: { day: string; shown: boolean }): JSX.Element {
  const done = PARTS.filter((part) => days.value[day]?.[part]);
  return (
    <a
      class={done.length === PARTS.length ? 'whole' : undefined}
      href={hrefOf('daily', { day })}
      aria-current={shown ? 'date' : undefined}
      aria-label={text.dayDone({ date: formatDay(day, { dateStyle: 'long' }), count: done.length })}
      onClick={() => scrollTo(0, 0)}
    >
      {formatNumber(Number(day.slice(-2)))}
      <span>
        {done.map((part) => (
          <i key={part} />
        ))}
      </span>
    </a>
  );
}

/** A month, with a dot for each puzzle done. A day that was missed is just a day that can still be played. */
export function Calendar({ shown, today }: { shown: string; today: string }): JSX.Element {
  const [offset, setOffset] = useState(0);
  const month = monthOf(shown, offset);
  const firstColumn = new Date(month[0]!).getUTCDay() || 7;
  return (
    <section class="card calendar">
      <div class="row apart">
        <IconButton icon="back" label={text.earlier} onClick={() => setOffset(offset - 1)} />
        <h2 aria-live="polite">{formatDay(month[0]!, { month: 'long', year: 'numeric' })}</h2>
        <IconButton
          icon="next"
          label={text.later}
          disabled={month.includes(today)}
          onClick={() => setOffset(offset + 1)}
        />
      </div>
      <div class="month" translate={false} style={`--first:${firstColumn}`}>
        {WEEK.map((day) => (
          <small key={day} aria-hidden="true">
            {formatDay(day, { weekday: 'narrow' })}
          </small>
        ))}
        {month.map((day) =>
          day > today ? (
            <span key={day} aria-hidden="true">
              {formatNumber(Number(day.slice(-2)))}
            </span>
          ) : (
            <Day key={day} day={day} shown={day === shown} />
          ),
        )}
      </div>
    </section>
  );
}
