import type { JSX } from 'preact';
import type { Recording } from '../../game/index.ts';
import { recordingParams } from '../../game/link.ts';
import app from '../../words/compiled/app.ts';
import { hrefOf } from '../platform/router.ts';
import { Button } from '../ui/button.tsx';

/** Links to a finished game's review and replay. `pictured` says that it was played with a picture. */
export function RecordingLinks({ recording, pictured }: { recording: Recording; pictured?: boolean }): JSX.Element {
  const params = { ...recordingParams(recording), look: pictured ? 'picture' : undefined };
  return (
    <div class="row centre">
      <Button look="small" icon="chart" href={hrefOf('review', params)}>
        {app.views.review}
      </Button>
      <Button look="small" icon="play" href={hrefOf('replay', params)}>
        {app.views.replay}
      </Button>
    </div>
  );
}
