import type { JSX } from 'preact';
import teacher from '../../words/compiled/class-teacher.ts';
import type { OwnGroup } from '../net/groups.ts';
import { asTyped } from '../ui/name.tsx';

/** What tells two classes of one name apart: the size, with the code for a teacher and their own name for a pupil. */
export const ClassNote = ({ group: { members, code, you } }: { group: OwnGroup }): JSX.Element => (
  <>
    {teacher.pupils({ count: members - 1 })} · {asTyped(code || you.name)}
  </>
);
