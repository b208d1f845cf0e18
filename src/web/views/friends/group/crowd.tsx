import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import text from '../../../../words/compiled/friends.ts';
import type { LiveGroup } from '../../../net/live-group.ts';
import { Icon } from '../../../ui/icon.tsx';
import { PENCIL } from '../../../ui/more-icons.ts';
import { Name } from '../../../ui/name.tsx';
import { Avatar, peopleOf } from '../pieces.tsx';
import { MemberDialog } from './member-dialog.tsx';

/** More than these stand in columns, with their names beside them. */
const FEW = 8;

/** Everyone in the group. `you` is left out on a screen that everyone reads. */
export function Crowd({ live, you }: { live: LiveGroup; you?: string }): JSX.Element {
  const { group, online } = live.snapshot.value!;
  const people = peopleOf(group.members);
  const self = group.kind === 'friends' ? people.find(({ id }) => id === you) : undefined;
  const columns = Math.ceil(Math.sqrt(people.length) / 2);
  const changing = useSignal(false);
  const isAway = (id: string): boolean => !live.lost.value && !online.includes(id);
  return (
    <section
      class={people.length > FEW ? 'card crowd many' : 'card crowd'}
      style={`--count:${people.length};--columns:${columns};--rows:${Math.ceil(people.length / columns)}`}
    >
      <div class="row apart">
        <h2>{text.here}</h2>
        <span class="badge">{text.players({ count: people.filter(({ id }) => !isAway(id)).length })}</span>
      </div>
      <ul>
        {people.map((person) => (
          <li key={person.id} class={isAway(person.id) ? 'away' : undefined}>
            <Avatar of={person} />
            <Name of={person} />{' '}
            <small class="muted">
              {person.id === you ? text.you : isAway(person.id) ? text.away : person.id === group.host && text.host}
            </small>
            {person === self && (
              <button
                type="button"
                aria-label={text.tools.change(person)}
                aria-haspopup="dialog"
                onClick={() => (changing.value = true)}
              >
                <Icon icon={PENCIL} />
              </button>
            )}
          </li>
        ))}
        {people.length === 1 && (
          <li class="empty-seat muted">
            <span class="avatar" />
            {group.kind === 'class' ? text.waitingForClass : text.waitingForFriend}
          </li>
        )}
      </ul>
      {changing.value && self && <MemberDialog group={group} person={self} onClose={() => (changing.value = false)} />}
    </section>
  );
}
