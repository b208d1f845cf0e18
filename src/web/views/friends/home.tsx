import type { JSX } from 'preact';
import { describeRefusal } from '../../../api/friends/refusals.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/friends.ts';
import { ClassNote } from '../../classroom/class-note.tsx';
import { CodeForm } from '../../classroom/code-form.tsx';
import { goOn } from '../../classroom/go-on.ts';
import { useRequest } from '../../classroom/refusals.ts';
import { ownGroups } from '../../net/groups.ts';
import { ownToken, scoresChanged } from '../../net/ranking.ts';
import { hasServer } from '../../net/server.ts';
import { hrefOf } from '../../platform/router.ts';
import { Button } from '../../ui/button.tsx';
import { FLAG, LEARN, SHARE_ICON } from '../../ui/more-icons.ts';
import { Name } from '../../ui/name.tsx';
import { Title } from '../../ui/title.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { Way } from '../../ui/way.tsx';
import { Avatar, peopleOf } from './pieces.tsx';
import { hostGroup } from './self.ts';
import './home.css';

const MASCOTS = peopleOf(['rabbit', 'frog', 'panda'].map((face) => ({ id: face, name: '', face })));

function RaceCard(): JSX.Element {
  const action = useRequest();
  const host = (): Promise<void> => goOn(async () => ({ group: await hostGroup() }));
  return (
    <div class="race-card">
      <div class="mascots" aria-hidden="true">
        {MASCOTS.map((mascot) => (
          <span key={mascot.id} style={`--tile:${mascot.colour}`}>
            <Avatar of={mascot} />
          </span>
        ))}
      </div>
      <p>{text.raceNote}</p>
      <Button look="large" icon={FLAG} busy={action.busy} onClick={() => action.run(host)}>
        {text.race}
      </Button>
      {action.problem}
    </div>
  );
}

function OwnGroups(): JSX.Element | null {
  const { data = [], error } = useLoaded(ownToken.value ?? '', ownGroups, scoresChanged.value);
  if (data.length === 0 && !error) return null;
  const selves = peopleOf(data.map(({ you }) => you));
  return (
    <section class="own-groups">
      <h2>{text.yourGroups}</h2>
      {data.length === 0 && <p class="muted">{describeRefusal(error)}</p>}
      {data.map((group, index) => (
        <a
          key={group.id}
          class="card way"
          href={group.kind === 'class' ? hrefOf('class', { id: group.id }) : hrefOf('friends', { group: group.id })}
        >
          <Avatar of={selves[index]!} />
          <h3>
            <Name of={group} />
          </h3>
          <p class="muted">
            {group.kind === 'class' ? <ClassNote group={group} /> : text.players({ count: group.members })}
          </p>
        </a>
      ))}
    </section>
  );
}

export function Home(): JSX.Element {
  return (
    <div class="ways">
      <Title>{app.views.friends}</Title>
      {hasServer && <RaceCard />}
      {hasServer && <CodeForm />}
      <Way href={hrefOf('puzzle')} icon={SHARE_ICON} colour="coral" title={text.send} note={text.sendNote} />
      {hasServer ? (
        <>
          <Way
            href={hrefOf('class', { new: '1' })}
            icon={LEARN}
            colour="teal"
            title={text.class}
            note={text.classNote}
          />
          <OwnGroups />
        </>
      ) : (
        <p class="muted">{text.noServer}</p>
      )}
    </div>
  );
}
