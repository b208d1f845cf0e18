import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Replay } from '../../../api/index.ts';
import { recordingParams } from '../../../game/link.ts';
import { parseBoard, parseMoves } from '../../../puzzle/index.ts';
import { formatTime } from '../../../scoring/index.ts';
import { formatDate } from '../../../words/catalogue.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/replay.ts';
import { hrefOf, type Params } from '../../platform/router.ts';
import { Waiting } from '../../standings/feedback.tsx';
import { useScores } from '../../standings/remote.ts';
import { asTyped } from '../../ui/name.tsx';
import { ReplayPlayer } from './replay-player.tsx';

function RankedReplay({ replay }: { replay: Replay }): JSX.Element {
  const recording = useMemo(
    () => ({ start: parseBoard(replay.board), moves: parseMoves(replay.moves), times: replay.times }),
    [replay.id],
  );
  const params = useMemo(() => recordingParams(recording), [recording]);
  const day = formatDate(new Date(replay.finishedAt), { dateStyle: 'medium' });
  return (
    <ReplayPlayer
      recording={recording}
      timed
      title={replay.name === null ? text.unnamed : asTyped(replay.name)}
      // Others cannot open an unlisted player's result, so its link carries the game itself.
      shareHref={replay.name === null ? hrefOf('replay', params) : hrefOf('attempt', { id: replay.id })}
      reviewHref={hrefOf('review', params)}
    >
      <p class="muted small">{text.ranked({ time: formatTime(replay.timeMs, 3), day })}</p>
    </ReplayPlayer>
  );
}

export default function AttemptView({ params: { id = '' } }: { params: Params }): JSX.Element {
  const loaded = useScores(id, (client) => client.replay(id));
  if (loaded.data && !loaded.stale) return <RankedReplay replay={loaded.data} />;
  return (
    <div class="card stack problem-page">
      <h1>{app.views.replay}</h1>
      <Waiting loaded={loaded} />
    </div>
  );
}
