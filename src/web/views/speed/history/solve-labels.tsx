import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import words from '../../../../words/compiled/speed-sessions.ts';
import { Form, TextField } from '../../../ui/form.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { findSolve, relabel, revision } from './archive.ts';
import { SessionSelect } from './session-controls.tsx';
import { LONGEST_NOTE } from './solve.ts';
import { history } from './store.ts';

/** A solve's note and session. The note is saved however the player leaves it. */
export function SolveLabels({ id }: { id: string }): JSX.Element {
  const { data: solve } = useLoaded(id, () => findSolve(id), revision.value);
  const sessions = history.value?.sessions;
  const typed = useRef<string | undefined>(undefined);
  const saved = useRef<string | undefined>(undefined);
  function save(): void {
    if (typed.current !== saved.current) void relabel(id, { note: typed.current! });
    saved.current = typed.current;
  }
  useLayoutEffect(() => save, []);
  return (
    <Form class="speed-labels" onSubmit={save}>
      <TextField
        label={words.note}
        hideLabel
        placeholder={words.note}
        maxLength={LONGEST_NOTE}
        value={typed.current ?? solve?.note ?? ''}
        onText={(note) => (typed.current = note)}
        onBlur={save}
      />
      {solve && sessions && sessions.open.length > 1 && (
        <SessionSelect
          label={words.session}
          sessions={sessions}
          value={sessions.homeOf(solve.session)}
          onChange={(session) => relabel(id, { session })}
        />
      )}
    </Form>
  );
}
