import type { JSX } from 'preact';
import { formatList } from '../../words/catalogue.ts';
import text from '../../words/compiled/account.ts';
import { ownGroups } from '../net/groups.ts';
import { useLoaded } from '../ui/use-loaded.ts';

/** For wherever a player can be erased or given up, since a class goes with its teacher. */
export function TeacherWarning(): JSX.Element | null {
  const { data: groups = [] } = useLoaded('groups', ownGroups);
  const taught = groups
    .filter(({ kind, isHost, isSecond }) => kind === 'class' && isHost && !isSecond)
    .map(({ name }) => name);
  if (taught.length === 0) return null;
  return (
    <strong class="notice error stack" role="alert">
      {text.teaches({ classes: formatList(taught, { type: 'conjunction' }) })}
    </strong>
  );
}
