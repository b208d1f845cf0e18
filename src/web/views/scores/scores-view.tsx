import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { DISPLAYS, INPUTS, PERIODS } from '../../../api/index.ts';
import { formatSize, parseSize, type Size } from '../../../puzzle/index.ts';
import { RANKED_SIZES } from '../../../scoring/index.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/scores.ts';
import { chooseSize, startGame } from '../../current/store.ts';
import { navigate, type Params } from '../../platform/router.ts';
import { Leaderboard, MeasureChoice, measureOf, showTable } from '../../standings/leaderboard.tsx';
import { NameLink, ServerPage } from '../../standings/server-page.tsx';
import { chosenSize } from '../../store/kept/chosen-size.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { RecordLog } from './record-log.tsx';
import './scores.css';

const oneOf = <T extends string>(options: readonly T[], value: string | undefined): T | undefined =>
  options.find((option) => option === value);

function Invitation({ size }: { size: Size }): JSX.Element {
  function play(): void {
    chooseSize(size);
    navigate('play');
    void startGame();
  }
  return (
    <>
      <p>{text.empty}</p>
      <Button look="primary large" onClick={play}>
        {text.play(size)}
      </Button>
    </>
  );
}

export default function ScoresView({ params }: { params: Params }): JSX.Element {
  const size = oneOf(RANKED_SIZES, params.size ?? formatSize(chosenSize())) ?? '4x4';
  const by = measureOf(params);
  const period = oneOf(PERIODS, params.period) ?? 'all';
  const display = oneOf(DISPLAYS, params.display);
  const input = oneOf(INPUTS, params.input);
  const filtered = Boolean(display ?? input) || period !== 'all';
  const openedFiltered = useMemo(() => filtered, []);

  return (
    <ServerPage title={app.views.scores} aside={<NameLink />}>
      <div class="table-choices">
        <Choice
          label={text.size}
          hideLabel
          options={RANKED_SIZES}
          name={(option) => app.size(parseSize(option))}
          value={size}
          onChange={(option) => showTable({ size: option })}
        />
        <MeasureChoice value={by} />
        <details class="more filters" open={openedFiltered}>
          <summary>{text.filters({ filtered })}</summary>
          <div class="table-choices">
            <Choice
              label={text.period}
              options={PERIODS}
              name={(option) => text.periods[option]}
              value={period}
              onChange={(option) => showTable({ period: option })}
            />
            <Choice
              label={text.display}
              options={[undefined, ...DISPLAYS]}
              name={(option) => (option ? text.displays[option] : text.any)}
              value={display}
              onChange={(option) => showTable({ display: option })}
            />
            <Choice
              label={text.input}
              options={[undefined, ...INPUTS]}
              name={(option) => (option ? text.inputs[option] : text.any)}
              value={input}
              onChange={(option) => showTable({ input: option })}
            />
            <p class="muted small">{text.checked}</p>
          </div>
        </details>
      </div>
      <div class="columns stack">
        <section class="card stack">
          <h2 class="visually-hidden">{text.leaders}</h2>
          <Leaderboard query={{ size, by, period, display, input }} whenEmpty={<Invitation size={parseSize(size)} />} />
        </section>
        <RecordLog size={size} by={by} />
      </div>
    </ServerPage>
  );
}
