import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import text from '../../../words/compiled/class.ts';
import { browserStorage } from '../../platform/storage.ts';
import { nameOf } from '../../profile/names.ts';
import { pageSlot } from '../../store/define.ts';
import { Button } from '../../ui/button.tsx';
import { Face } from '../face.tsx';
import { Says } from '../says.tsx';
import { enter } from './enter.ts';
import { Pad } from './pad.tsx';
import type { Roll } from './roll.ts';
import { type Child, type Seating, seatingOf } from './seating.ts';

interface EntranceProps {
  readonly child: Child;
  readonly roll: Roll;
  readonly onBack: () => void;
  /** Hears of a failure first, and throws it again if the pad should show it. */
  readonly onRefused?: (error: unknown) => void;
}

interface WhoseProps extends Pick<EntranceProps, 'child' | 'roll'> {
  readonly children: (seating: Seating) => JSX.Element;
}

/** Asks which of this device's players the child is, if that is in doubt. */
export function Whose({ child, roll, children }: WhoseProps): JSX.Element {
  const [{ doubt, ...seating }, setSeating] = useState(() => seatingOf(browserStorage, pageSlot(), roll.id, child));
  if (!doubt) return children(seating);
  return (
    <div class="step stack">
      <Face face={doubt.face} />
      <Says title={text.playedAs({ name: nameOf(doubt) })} />
      <Button look="large" icon="check" onClick={() => setSeating(seating)}>
        {text.thatIsMe}
      </Button>
      <Button look="large" icon="close" onClick={() => setSeating({})}>
        {text.thatIsNotMe}
      </Button>
    </div>
  );
}

/** The last step for a child without a card: their pictures. */
export function Entrance({ child, roll, onBack, onRefused }: EntranceProps): JSX.Element {
  const back = (
    <Button look="step-back" icon="back" onClick={onBack}>
      {child.id ? text.notMe(child) : text.back}
    </Button>
  );

  if (roll.pupils.some(({ id, password }) => id === child.id && password === 'locked')) {
    return (
      <div class="step stack">
        <Face face={child.face} />
        <Says title={text.password.locked} />
        {back}
      </div>
    );
  }
  return (
    <Whose child={child} roll={roll}>
      {(seating) => (
        <Pad
          pupil={child}
          isNew={!child.id}
          onPassword={(password) => enter({ child, roll, password, seating }).catch(onRefused)}
        >
          {back}
        </Pad>
      )}
    </Whose>
  );
}
