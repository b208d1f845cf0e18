import type { JSX } from 'preact';
import friends from '../../../words/compiled/friends.ts';
import { useRequest } from '../../classroom/refusals.ts';
import { groups } from '../../net/groups.ts';
import { navigate } from '../../platform/router.ts';
import { seats } from '../../store/kept/classes.ts';
import { Button } from '../../ui/button.tsx';
import { Title } from '../../ui/title.tsx';
import { Stop } from './pieces.tsx';

/** Where an operator's link leads. It asks first, because the link works for one player only. */
export function Recover({ secret }: { secret: string }): JSX.Element {
  const text = friends.recover;
  const request = useRequest();

  async function recover(): Promise<void> {
    const { id, kind } = await groups.recover(secret);
    if (kind === 'class') navigate('class', { id }, { replace: true });
    else navigate('friends', { group: id }, { replace: true });
  }

  if (Object.keys(seats.value).length > 0) return <Stop says={text.notAsPupil} />;
  return (
    <div class="card stack join">
      <Title>{text.title}</Title>
      <p>{text.about}</p>
      {request.problem}
      <Button look="primary large" busy={request.busy} onClick={() => request.run(recover)}>
        {text.confirm}
      </Button>
    </div>
  );
}
