import type { JSX } from 'preact';
import app from '../../../words/compiled/app.ts';
import { hrefOf, type Params } from '../../platform/router.ts';
import { Linked, type LinkedGame } from '../../playback/linked.tsx';
import { ReplayPlayer } from './replay-player.tsx';

function LinkedReplay({ params, shared, picker, ...game }: LinkedGame): JSX.Element {
  return (
    <ReplayPlayer
      {...game}
      title={app.views.replay}
      shareHref={hrefOf('replay', shared)}
      reviewHref={hrefOf('review', params)}
    >
      {picker}
    </ReplayPlayer>
  );
}

export default function ReplayView({ params }: { params: Params }): JSX.Element {
  return <Linked params={params} View={LinkedReplay} />;
}
