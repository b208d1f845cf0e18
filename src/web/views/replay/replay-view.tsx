import type { JSX } from 'preact';
import app from '../../../words/compiled/app.ts';
import { hrefOf, type Params } from '../../platform/router.ts';
import { Linked } from '../../playback/linked.tsx';
import type { LinkedGame } from '../../playback/linked-game.ts';
import { ReplayPlayer } from './replay-player.tsx';

function LinkedReplay({ params, shared, ...game }: LinkedGame): JSX.Element {
  return (
    <ReplayPlayer
      {...game}
      title={app.views.replay}
      shareHref={hrefOf('replay', shared)}
      reviewHref={hrefOf('review', params)}
    />
  );
}

export default function ReplayView({ params }: { params: Params }): JSX.Element {
  return <Linked params={params} View={LinkedReplay} />;
}
