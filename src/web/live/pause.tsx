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

export function PauseCover({ session }: { session: Session }): JSX.Element {
  return (
    <>
      <h2>{text.paused}</h2>
      <Button look="large" onClick={() => resume(session)}>
        {text.carryOn}
      </Button>
    </>
  );
}
