import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Pupil } from '../../../../api/friends/index.ts';
import text from '../../../../words/compiled/class.ts';
import { nameOf } from '../../../profile/names.ts';
import { storeIn } from '../../../profile/seats.ts';
import { who } from '../../../store/kept/who.ts';
import { Button } from '../../../ui/button.tsx';
import { Face } from '../face.tsx';
import { Says } from '../says.tsx';
import { type Child, enter, placeFor, type Roll } from './enter.ts';
import { Pad } from './pad.tsx';

interface EntranceProps {
  readonly child: Child;
  readonly state: Pupil['password'];
  readonly roll: Roll;
  readonly onBack: () => void;
  readonly onFirstTap?: () => void;
  /** Hears of a failure first, and throws it again if the pad should show it. */
  readonly onRefused?: (error: unknown) => void;
}

/** The last step for every child: whose player on this device they are, if that is in doubt, and their pictures. */
export function Entrance({ child, state, roll, onBack, onFirstTap, onRefused }: EntranceProps): JSX.Element {
  const [place, setPlace] = useState(() => placeFor(child, roll));
  const back = (
    <Button look="step-back" icon="back" onClick={onBack}>
      {child.id ? text.notMe(child) : text.back}
    </Button>
  );

  if (state === 'locked') {
    return (
      <div class="step stack">
        <Face face={child.face} />
        <Says title={text.password.locked} />
        {back}
      </div>
    );
  }
  if (place.ask) {
    const player = storeIn(place.slot!, who).value;
    return (
      <div class="step stack">
        <Face face={player.face} />
        <Says title={text.playedAs({ name: nameOf(player) })} />
        <Button look="large" icon="check" onClick={() => setPlace({ slot: place.slot })}>
          {text.thatIsMe}
        </Button>
        <Button look="large" icon="close" onClick={() => setPlace({})}>
          {text.thatIsNotMe}
        </Button>
      </div>
    );
  }
  return (
    <Pad
      pupil={child}
      isNew={state === 'open'}
      onFirstTap={onFirstTap}
      onPassword={(password) => enter(child, roll, password, place.slot).catch(onRefused)}
    >
      {back}
    </Pad>
  );
}
