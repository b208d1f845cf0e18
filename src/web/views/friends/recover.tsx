import type { JSX } from 'preact';
import { classesOn } from '../../../api/friends/index.ts';
import friends from '../../../words/compiled/friends.ts';
import term from '../../../words/compiled/term.ts';
import { noteKey } from '../../classroom/class-key.ts';
import { useRequest } from '../../classroom/refusals.ts';
import { groups, playerLine } from '../../net/groups.ts';
import { navigate } from '../../platform/router.ts';
import { taughtKeys } from '../../store/kept/class-keys.ts';
import { seats } from '../../store/kept/classes.ts';
import { Button } from '../../ui/button.tsx';
import { Title } from '../../ui/title.tsx';
import { Stop } from './pieces.tsx';

interface OfferProps {
  readonly text: Record<'title' | 'about' | 'confirm', string>;
  readonly accept: () => Promise<void>;
}

/** It asks first, because the link works for one player only. */
function Offer({ text, accept }: OfferProps): JSX.Element {
  const request = useRequest();
  if (Object.keys(seats.value).length > 0) return <Stop says={friends.recover.notAsPupil} />;
  return (
    <div class="card stack join">
      <Title>{text.title}</Title>
      <p>{text.about}</p>
      {request.problem}
      <Button look="primary large" busy={request.busy} onClick={() => request.run(accept)}>
        {text.confirm}
      </Button>
    </div>
  );
}

/** Where an operator's link leads. */
export function Recover({ secret }: { secret: string }): JSX.Element {
  async function recover(): Promise<void> {
    const { id, kind } = await groups.recover(secret);
    if (kind === 'class') navigate('class', { id }, { replace: true });
    else navigate('friends', { group: id }, { replace: true });
  }
  return <Offer text={friends.recover} accept={recover} />;
}

/** Where a link for a second teacher leads. */
export function Teach({ secret, classKey }: { secret: string; classKey: string | undefined }): JSX.Element {
  async function teach(): Promise<void> {
    const { id } = await classesOn(playerLine).teach(secret);
    noteKey(id, classKey, taughtKeys);
    navigate('class', { id }, { replace: true });
  }
  return <Offer text={term.second} accept={teach} />;
}
