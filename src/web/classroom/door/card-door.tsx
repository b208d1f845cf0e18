import type { JSX } from 'preact';
import { classesOn } from '../../../api/friends/index.ts';
import text from '../../../words/compiled/class.ts';
import { ranked } from '../../net/ranking.ts';
import { hrefOf } from '../../platform/router.ts';
import { browserStorage } from '../../platform/storage.ts';
import { pupilsIn } from '../../profile/pupils.ts';
import { Button } from '../../ui/button.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { noteKey } from '../class-key.ts';
import { describe } from '../refusals.ts';
import { Says } from '../says.tsx';
import { type Entry, enter } from './enter.ts';
import { Whose } from './entrance.tsx';
import './door.css';

/** With no network, a child who has used this device can still get in by their pictures. */
function Refused({ error }: { error: unknown }): JSX.Element {
  return (
    <div class="step stack">
      <Says title={describe(error)} />
      {pupilsIn(browserStorage).length > 0 && (
        <Button look="primary large" href={hrefOf('class', { show: 'list' })}>
          {text.findName}
        </Button>
      )}
    </div>
  );
}

function Entering(entry: Entry): JSX.Element | null {
  const { error } = useLoaded('', () => enter(entry));
  return error ? <Refused error={error} /> : null;
}

/** Where a sign-in card's QR code leads. */
export function CardDoor({ card, classKey }: { card: string; classKey: string | undefined }): JSX.Element | null {
  const { data, error } = useLoaded(card, async () => {
    const read = await classesOn(ranked.line()).readCard(card);
    noteKey(read.id, classKey);
    return read;
  });
  if (!data) return error ? <Refused error={error} /> : null;
  const { pupil, ...known } = data;
  const roll = { ...known, pupils: [], state: 'closed' } as const;
  return (
    <Whose child={pupil} roll={roll}>
      {(seating) => (
        <Entering child={pupil} roll={roll} seating={seating} card={card} password={pupil.password ?? ''} />
      )}
    </Whose>
  );
}
