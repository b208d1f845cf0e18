import type { JSX } from 'preact';
import type { Recording } from '../../game/index.ts';
import { recordingParams } from '../../game/link.ts';
import app from '../../words/compiled/app.ts';
import { hrefOf } from '../platform/router.ts';
import { Icon } from '../ui/icon.tsx';

/** Links to a finished game's review and replay. `pictured` says that it was played with a picture. */
export function RecordingLinks({ recording, pictured }: { recording: Recording; pictured?: boolean }): JSX.Element {
  const params = { ...recordingParams(recording), look: pictured ? 'picture' : undefined };
  return (
    <div class="row centre">
      <a class="button small" href={hrefOf('review', params)}>
        <Icon icon="chart" />
        {app.views.review}
      </a>
      <a class="button small" href={hrefOf('replay', params)}>
        <Icon icon="play" />
        {app.views.replay}
      </a>
    </div>
  );
}
