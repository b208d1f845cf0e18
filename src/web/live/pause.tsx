import type { JSX } from 'preact';
import type { Session } from '../../game/index.ts';
import text from '../../words/compiled/play.ts';
import { focusBoard } from '../board/focus.ts';
import { announce } from '../ui/announcer.tsx';
import { Button } from '../ui/button.tsx';

export function pause(session: Session): void {
  if (session.act({ type: 'pause' })) announce(text.paused);
}

export function resume(session: Session): void {
  if (session.act({ type: 'resume' })) announce(text.resumed);
  focusBoard();
}

/** `note` says what the pause costs, if anything. */
export function PauseCover({ session, note }: { session: Session; note?: string | undefined }): JSX.Element {
  return (
    <>
      <h2>{text.paused}</h2>
      <Button look="large" onClick={() => resume(session)}>
        {text.carryOn}
      </Button>
      {note && <p class="pause-note">{note}</p>}
    </>
  );
}
