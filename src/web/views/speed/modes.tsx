import type { JSX } from 'preact';
import { plansOf } from '../../../coach/speed/index.ts';
import { parseSize, plainDigits } from '../../../puzzle/index.ts';
import { MARATHON_BOARDS, RELAYS, UNTIMED } from '../../../scoring/discipline.ts';
import text from '../../../words/compiled/speed.ts';
import coach from '../../../words/compiled/speed-coach.ts';
import { Choice } from '../../ui/choice.tsx';
import { choice, discipline } from './choice.ts';
import { phaseName } from './figures.ts';
import { choose } from './session.ts';

/** A mode with variants is chosen by its first, and then shows the others. */
const FAMILIES = ['single', 'marathon', 'relay', 'blindfold', 'fewest-moves', 'drill'] as const;
const VARIANTS: readonly (readonly (keyof typeof text.variants)[])[] = [RELAYS, UNTIMED];

/** The field takes text, because one for numbers refuses the digits of other scripts. */
function chooseLength(input: HTMLInputElement): void {
  const { least, most } = MARATHON_BOARDS;
  const typed = Number.parseInt(plainDigits(input.value), 10);
  const marathonBoards = Math.max(least, Math.min(most, Number.isNaN(typed) ? choice.value.marathonBoards : typed));
  input.value = String(marathonBoards);
  choose({ marathonBoards });
}

export function ModeChoice(): JSX.Element {
  const { mode, size, boards, phase } = discipline.value;
  const variants = VARIANTS.find((modes) => modes.some((each) => each === mode));
  return (
    <div class="speed-modes">
      <Choice
        label={text.mode}
        hideLabel
        options={FAMILIES}
        name={(option) => text.modes[option]}
        value={FAMILIES.find((family) => family === (variants?.[0] ?? mode))}
        onChange={(chosen) => choose({ mode: chosen })}
      />
      {variants && (
        <Choice
          label={mode.endsWith('relay') ? text.shrinks : text.counted}
          hideLabel
          options={variants}
          name={(option) => text.variants[option]}
          value={variants.find((each) => each === mode)}
          onChange={(chosen) => choose({ mode: chosen })}
        />
      )}
      {mode === 'marathon' && (
        <label class="row apart">
          {text.marathonBoards}
          <input
            class="input"
            inputmode="numeric"
            value={boards}
            onChange={(event) => chooseLength(event.currentTarget)}
          />
        </label>
      )}
      {mode === 'drill' && (
        <label class="row apart">
          {coach.phase}
          <select class="input" value={phase} onChange={(event) => choose({ phase: event.currentTarget.value })}>
            {plansOf(parseSize(size)).map((plan) => (
              <optgroup key={plan[0]!.id} label={coach.ways[plan[0]!.way]}>
                {plan.map((each) => (
                  <option key={each.id} value={each.id}>
                    {phaseName(each)}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}
