import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { describeRefusal } from '../../../api/friends/refusals.ts';
import text from '../../../words/compiled/friends.ts';
import refusals from '../../../words/compiled/refusals.ts';
import standings from '../../../words/compiled/standings.ts';
import { classWithCode } from '../../classroom/door/roll.ts';
import { goOn } from '../../classroom/go-on.ts';
import { groups } from '../../net/groups.ts';
import { navigate, type Params } from '../../platform/router.ts';
import { Button } from '../../ui/button.tsx';
import { Title } from '../../ui/title.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { Connecting, Stop } from './pieces.tsx';
import { adoptChanges, type Self, usualSelf } from './self.ts';
import { SelfForm } from './self-form.tsx';

/** Where a code, a link or a QR code leads: one tap from being in the group. */
export function Join({ code, classKey }: { code: string; classKey: string | undefined }): JSX.Element {
  const [tries, setTries] = useState(0);
  const { data, error } = useLoaded(code, () => Promise.all([groups.peek(code), usualSelf()]), tries);
  const [invitation, self] = data ?? [];
  const isClass = invitation?.kind === 'class' || classWithCode(code) !== undefined;

  useLayoutEffect(() => {
    if (isClass) navigate('class', { code, key: classKey }, { replace: true });
    else if (invitation?.joined) navigate('friends', { group: invitation.joined }, { replace: true });
  }, [invitation, isClass]);

  if (isClass || invitation?.joined) return <Connecting />;
  if (error || invitation?.locked) {
    return (
      <Stop says={error ? describeRefusal(error) : refusals['group-locked']}>
        <Button look="primary" onClick={() => setTries(tries + 1)}>
          {standings.retry}
        </Button>
      </Stop>
    );
  }
  if (!invitation || !self) return <Connecting />;

  const join = async (chosen: Self): Promise<Params> => {
    const { id } = await groups.join({ code, ...chosen });
    adoptChanges(self, chosen, self.generatedOnly);
    return { group: id };
  };
  return (
    <div class="card stack join">
      <Title>{text.joinGroup(invitation)}</Title>
      <SelfForm
        initial={self}
        generatedOnly={self.generatedOnly}
        nameLabel={standings.name.label}
        submit={text.join}
        onSubmit={(chosen) => goOn(() => join(chosen), { replace: true })}
      >
        <p class="muted small">{text.namePrivacy}</p>
      </SelfForm>
    </div>
  );
}
