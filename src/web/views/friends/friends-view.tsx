import type { JSX } from 'preact';
import { hasServer } from '../../net/server.ts';
import type { Params } from '../../platform/router.ts';
import { GroupPage } from './group/group-page.tsx';
import { Home } from './home.tsx';
import { Join } from './join.tsx';
import { Recover } from './recover.tsx';
import './friends.css';

export default function FriendsView({ params: { group, code, recover, show } }: { params: Params }): JSX.Element {
  if (hasServer && group) return <GroupPage key={group} id={group} projected={show === 'projector'} />;
  if (hasServer && code) return <Join key={code} code={code} />;
  if (hasServer && recover) return <Recover key={recover} secret={recover} />;
  return <Home />;
}
