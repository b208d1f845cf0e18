import { formatTime } from '../../../scoring/index.ts';
import app from '../../../words/compiled/app.ts';
import outcome from '../../../words/compiled/outcome.ts';
import ranked from '../../../words/compiled/ranked.ts';
import { absoluteUrl, hrefOf } from '../../platform/router.ts';
import { days, PARTS, type PartResult } from '../../store/kept/days.ts';
import { settings } from '../../store/kept/settings.ts';

const SIGNS = { picture: '🖼️', riddle: '🦊', board: '🧩' };

export const resultText = ({ moves, timeMs }: PartResult): string =>
  timeMs !== undefined && settings.value.showsClock
    ? outcome.summary({ moves, time: formatTime(timeMs, 2) })
    : ranked.moves({ moves });

/** Counts alone, which give no board or move away. */
export function shareText(day: string): string {
  const lines = PARTS.flatMap((part) => {
    const result = days.value[day]?.[part];
    return result ? `${SIGNS[part]} ${resultText(result)}${result.hinted ? ' 💡' : ''}` : [];
  });
  return [`${app.name} ${day}`, ...lines, absoluteUrl(hrefOf('daily', { day }))].join('\n');
}
