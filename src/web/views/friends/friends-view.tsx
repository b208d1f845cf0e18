import type { JSX } from 'preact';
import { hasServer } from '../../net/server.ts';
import type { Params } from '../../platform/router.ts';
import { GroupPage } from './group/group-page.tsx';
import { Home } from './home.tsx';
import { Join } from './join.tsx';
import { Recover, Teach } from './recover.tsx';
import './friends.css';

export default function FriendsView({ params }: { params: Params }): JSX.Element {
  const { group, code, recover, teach, key, show } = params;
  if (hasServer && group) return <GroupPage key={group} id={group} projected={show === 'projector'} />;
  if (hasServer && code) return <Join key={code} code={code} classKey={key} />;
  if (hasServer && recover) return <Recover key={recover} secret={recover} />;
  if (hasServer && teach) return <Teach key={teach} secret={teach} classKey={key} />;
  return <Home />;
}
