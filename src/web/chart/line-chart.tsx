import { useSignal } from '@preact/signals';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { markClass, type PlotData, plot } from './plot.tsx';
import { isDrawn } from './scale.ts';
import './chart.css';

export type { Highlights, Series } from './plot.tsx';

interface LineChartProps extends PlotData {
  /** What the chart shows, for screen readers. */
  readonly label: string;
  /** Names a place on the x axis, such as "Solve 12". */
  readonly placeName: (index: number) => string;
  /** Where the cursor stands. Without it the chart keeps its own, at first on the last point. */
  readonly current?: number | undefined;
  /** Called on a click, a drag or an arrow key. */
  readonly onChoose?: ((index: number) => void) | undefined;
}

function useBox(element: RefObject<HTMLElement | null>): Parameters<typeof plot>[1] {
  const box = useSignal({ width: 300, height: 150, fontSize: 12 });
  useLayoutEffect(() => {
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = element.current!;
      if (width > 0) box.value = { width, height, fontSize: parseFloat(getComputedStyle(element.current!).fontSize) };
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  return box.value;
}

function keyPath(mark: string): string {
  if (mark.includes('cross')) return 'M7 3l6 6m0 -6l-6 6';
  return /dots|highlight/.test(mark) ? 'M10 6h0' : 'M2 6h16';
}

function Key({ mark, name, value }: { mark: string; name: string; value?: string }): JSX.Element {
  return (
    <span class="chart-key">
      <svg viewBox="0 0 20 12" aria-hidden="true">
        <path class={mark} d={keyPath(mark)} />
      </svg>
      {name} <b>{value}</b>
    </span>
  );
}

/**
 * Series over a shared x axis. Its legend gives the values under the cursor, and to a keyboard or a screen reader
 * it is a slider that speaks them. It is drawn again only when a data prop is a new object, so memoise long ones.
 */
export function LineChart(props: LineChartProps): JSX.Element {
  const { label, placeName, onChoose, series, highlights, firstNumber, tickName, formatValue, offScale, fromZero } =
    props;
  const area = useRef<HTMLDivElement>(null);
  const box = useBox(area);
  const chosen = useSignal<number | undefined>(undefined);
  const hovered = useSignal<number | undefined>(undefined);
  const { drawing, length, top, bottom, crossed, x, y, indexAt } = useMemo(
    () => plot({ series, highlights, firstNumber, tickName, formatValue, offScale, fromZero }, box),
    [series, highlights, firstNumber, tickName, formatValue, offScale, fromZero, box],
  );
  const within = (index: number): number => Math.max(0, Math.min(length - 1, index));
  const current = within(props.current ?? chosen.value ?? Infinity);
  const shown = within(hovered.value ?? current);

  const worded = (value: number | undefined): string | undefined =>
    isDrawn(value) ? (formatValue ?? String)(value) : value === Infinity ? offScale : undefined;
  const spoken = [
    placeName(current),
    ...series.map(({ name, values }) => worded(values[current])?.replace(/^/, `${name} `)),
    highlights?.indices.includes(current) && highlights.name,
  ];

  function choose(index: number): void {
    hovered.value = undefined;
    chosen.value = index;
    onChoose?.(index);
  }
  const indexUnder = (event: PointerEvent): number =>
    indexAt(event.clientX - area.current!.getBoundingClientRect().left);

  return (
    <div class="chart">
      <div
        ref={area}
        class="chart-plot"
        onPointerMove={(event) => {
          if (event.buttons === 1) choose(indexUnder(event));
          else hovered.value = indexUnder(event);
        }}
        // Not on the press, which on a phone may be the start of a scroll.
        onPointerUp={(event) => event.button === 0 && choose(indexUnder(event))}
        onPointerLeave={() => (hovered.value = undefined)}
      >
        <svg aria-hidden="true">
          {drawing}
          {length > 0 && <path class="chart-cursor" d={`M${Math.round(x(current)) + 0.5} ${top}V${bottom}`} />}
          {series.map(({ name, values, colour }) => {
            const value = values[shown];
            return (
              isDrawn(value) && (
                <circle key={name} class={markClass('ring', colour)} cx={x(shown)} cy={y(value)} r={4} />
              )
            );
          })}
        </svg>
        <input
          type="range"
          aria-label={label}
          aria-valuetext={length > 0 ? spoken.filter(Boolean).join(', ') : undefined}
          min={0}
          max={within(Infinity)}
          value={current}
          disabled={length === 0}
          onInput={(event) => choose(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="chart-legend" aria-hidden="true">
        {length > 0 && <b class="chart-place">{placeName(shown)}</b>}
        {series.map(({ name, values, look, colour }) => (
          <Key key={name} mark={markClass(look, colour)} name={name} value={worded(values[shown]) ?? '–'} />
        ))}
        {crossed && <Key mark={markClass('cross', 'bad')} name={offScale!} />}
        {highlights && <Key mark={markClass('highlight', highlights.colour ?? 'bad')} name={highlights.name} />}
      </div>
    </div>
  );
}
