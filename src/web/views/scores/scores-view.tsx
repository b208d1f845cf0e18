import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { DISPLAYS, type Display, INPUTS, type Input, PERIODS } from '../../../api/index.ts';
import { formatSize, parseSize } from '../../../puzzle/index.ts';
import { MEASURES, RANKED_SIZES } from '../../../scoring/index.ts';
import { messages } from '../../i18n/messages/index.ts';
import { navigate, type Params } from '../../platform/router.ts';
import { chosenSize } from '../../profile/chosen-size.ts';
import { Leaderboard } from '../../standings/leaderboard.tsx';
import { PageTitle } from '../../standings/page-title.tsx';
import { RecordLog } from '../../standings/record-log.tsx';
import { Choice } from '../../ui/choice.tsx';
import '../../standings/online.css';

const text = messages.online.scores;
const ANY = 'any';

const oneOf = <T extends string>(options: readonly T[], value: string | undefined): T | undefined =>
  options.find((option) => option === value);

export default function ScoresView({ params }: { params: Params }): JSX.Element {
  const size = oneOf(RANKED_SIZES, params.size ?? formatSize(chosenSize())) ?? '4x4';
  const by = oneOf(MEASURES, params.by) ?? 'time';
  const period = oneOf(PERIODS, params.period) ?? 'all';
  const display = oneOf(DISPLAYS, params.display);
  const input = oneOf(INPUTS, params.input);
  const openedFiltered = useMemo(() => Boolean(display ?? input), []);

  const choose = (name: string) => (value: string) =>
    navigate('scores', { ...params, size, [name]: value === ANY ? undefined : value }, { replace: true });

  return (
    <div class="online stack">
      <PageTitle title={messages.app.views.scores} />
      <div class="score-filters">
        <Choice
          label={text.size}
          hideLabel
          options={RANKED_SIZES}
          name={(option) => messages.app.size(parseSize(option))}
          value={size}
          onChange={choose('size')}
        />
        <Choice
          label={text.by}
          hideLabel
          options={MEASURES}
          name={(option) => text.measures[option]}
          value={by}
          onChange={choose('by')}
        />
        <Choice
          label={text.period}
          hideLabel
          options={PERIODS}
          name={(option) => text.periods[option]}
          value={period}
          onChange={choose('period')}
        />
        <details class="more" open={openedFiltered}>
          <summary>{text.filters}</summary>
          <div class="score-filters">
            <Choice<Display | typeof ANY>
              label={text.display}
              options={[ANY, ...DISPLAYS]}
              name={(option) => (option === ANY ? text.any : text.displays[option])}
              value={display ?? ANY}
              onChange={choose('display')}
            />
            <Choice<Input | typeof ANY>
              label={text.input}
              options={[ANY, ...INPUTS]}
              name={(option) => (option === ANY ? text.any : text.inputs[option])}
              value={input ?? ANY}
              onChange={choose('input')}
            />
          </div>
        </details>
      </div>
      <div class="score-columns">
        <section class="card stack">
          <h2>{text.leaders}</h2>
          <Leaderboard query={{ size, by, period, display, input }} />
        </section>
        <RecordLog size={size} by={by} />
      </div>
      <p class="muted small">{text.checked}</p>
    </div>
  );
}
