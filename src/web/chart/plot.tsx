import type { JSX } from 'preact';
import { areaPath, crossesPath, dotsPath, linePath } from './paths.ts';
import { indexTicks, type Scale, type Values, valueTicks } from './scale.ts';

export interface Series {
  readonly name: string;
  readonly values: Values;
  /** Give each series of a chart its own, so that colour is never the only difference. The default is a line. */
  readonly look?: 'line' | 'area' | 'dashed' | 'dotted' | 'dots' | 'bars';
  readonly colour?: 'accent' | 'good' | 'bad' | 'soft';
}

/** Points of the first series that stand out, such as records or mistakes. */
export interface Highlights {
  readonly name: string;
  readonly indices: readonly number[];
  readonly colour?: Series['colour'];
}

export interface PlotData {
  readonly series: readonly Series[];
  readonly highlights?: Highlights | undefined;
  /** The number that the x axis gives to index 0. The default is 1. */
  readonly firstNumber?: number | undefined;
  /** Labels a place on the x axis, instead of its number. For bars, that is the bar's left edge. */
  readonly tickName?: ((index: number) => string) | undefined;
  /** Words a value, on the y axis and in the legend. */
  readonly formatValue?: ((value: number) => string) | undefined;
  /** Names an infinite value, such as a DNF. Those of the first series are drawn as crosses above the scale. */
  readonly offScale?: string | undefined;
  readonly fromZero?: boolean | undefined;
}

export interface Plot extends Scale {
  readonly length: number;
  readonly top: number;
  readonly bottom: number;
  /** Some value is off the scale. */
  readonly crossed: boolean;
  readonly drawing: JSX.Element;
  indexAt(x: number): number;
}

export const markClass = (look: string | undefined, colour: Series['colour']): string =>
  `chart-${look ?? 'line'} chart-${colour ?? 'accent'}`;

/** Lays out and draws all that does not follow the cursor, in pixels, so that lines and labels stay crisp. */
export function plot(data: PlotData, box: { width: number; height: number; fontSize: number }): Plot {
  const { series, highlights, firstNumber = 1, tickName, formatValue = String, fromZero = false } = data;
  const { width, height, fontSize } = box;
  const length = Math.max(0, ...series.map(({ values }) => values.length));
  const all = series.map(({ values }) => values);
  const ticks = valueTicks(all, Math.max(2, height / fontSize / 3), fromZero);
  const labelWidth = Math.max(...ticks.map((tick) => formatValue(tick).length)) * fontSize * 0.58;
  const [left, right] = [labelWidth + fontSize, width - fontSize * 1.2];
  const crossed = Boolean(data.offScale && all[0]?.includes(Infinity));
  const [top, bottom] = [fontSize * (crossed ? 1.5 : 0.75), Math.round(height - fontSize * 1.75)];
  const [low, high] = [ticks[0]!, ticks.at(-1)!];
  const barWidth = series[0]?.look === 'bars' ? (right - left) / length : 0;
  const [start, span] = [left + barWidth / 2, right - left - barWidth];
  const scale: Scale = {
    x: (index) => start + span * (length > 1 ? index / (length - 1) : 0.5),
    y: (value) => bottom - ((bottom - top) * (value - low)) / (high - low),
  };
  const marked = highlights && series[0] && dotsPath(series[0].values, highlights.indices, scale);
  const crowded = length > (right - left) / 2;

  const drawing = (
    <g class={crowded ? 'chart-crowded' : undefined}>
      {ticks.map((tick) => (
        <g key={tick} transform={`translate(0 ${Math.round(scale.y(tick)) + 0.5})`}>
          <path class="chart-grid" d={`M${left} 0H${right}`} />
          <text x={labelWidth + fontSize * 0.3} dy="0.35em" text-anchor="end">
            {formatValue(tick)}
          </text>
        </g>
      ))}
      {indexTicks(length, Math.max(2, (right - left) / fontSize / 4), firstNumber).map((index) => (
        <text key={`x${index}`} x={scale.x(index) - barWidth / 2} y={height - fontSize * 0.3} text-anchor="middle">
          {tickName?.(index) ?? index + firstNumber}
        </text>
      ))}
      {series.map(({ name, values, look, colour }) => (
        <g key={name} class={markClass(look, colour)}>
          {look === 'area' && <path class="chart-fill" d={areaPath(values, scale, bottom)} />}
          {look === 'bars' ? (
            <path
              d={values.map((value = 0, at) => `M${scale.x(at)} ${bottom}V${scale.y(value)}`).join('')}
              stroke-width={barWidth * 0.85}
            />
          ) : (
            <path d={look === 'dots' ? dotsPath(values, values.keys(), scale) : linePath(values, scale)} />
          )}
        </g>
      ))}
      {crossed && <path class={markClass('cross', 'bad')} d={crossesPath(all[0]!, scale, fontSize / 2)} />}
      {marked && <path class={markClass('highlight', highlights.colour ?? 'bad')} d={marked} />}
    </g>
  );
  const indexAt = (x: number): number =>
    Math.max(0, Math.min(length - 1, Math.round(((x - start) / (span || 1)) * (length - 1))));
  return { ...scale, length, top, bottom, crossed, drawing, indexAt };
}
