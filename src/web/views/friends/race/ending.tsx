// The two ways to stop early.
import type { JSX } from 'preact';
import { mayRunRaces, type Race } from '../../../../api/friends/index.ts';
import { describeRefusal } from '../../../../api/friends/refusals.ts';
import text from '../../../../words/compiled/race.ts';
import { CarefulButton } from '../../../classroom/careful-button.tsx';
import { races } from '../../../net/groups.ts';
import type { LiveGroup } from '../../../net/live-group.ts';
import { toast } from '../../../ui/toast.tsx';

/** Under these buttons a notice would be out of sight, and would stay after the server was back. */
const tell = (error: unknown): void => toast(describeRefusal(error));

export function GiveUpButton({ race }: { race: Race }): JSX.Element {
  return (
    <CarefulButton
      label={text.giveUp}
      note={text.giveUpNote}
      cancel={text.keepRacing}
      run={() => races.giveUp(race.id).catch(tell)}
    />
  );
}

export function EndButton({ live, race }: { live: LiveGroup; race: Race }): JSX.Element | null {
  const { group, online, idle } = live.snapshot.value!;
  if (race.over || race.board === null || !mayRunRaces(group, online, idle)) return null;
  return <CarefulButton label={text.end} note={text.endNote} run={() => races.end(race.id).catch(tell)} />;
}
