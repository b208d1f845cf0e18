import type { JSX } from 'preact';
import type { Recording } from '../../game/index.ts';
import { recordingParams } from '../../game/link.ts';
import app from '../../words/compiled/app.ts';
import { hrefOf, type Params } from '../platform/router.ts';
import { Button } from '../ui/button.tsx';
import { CHART } from '../ui/more-icons.ts';

/** The address of a finished game's review or replay. `pictured` says that it was played with a picture. */
export const recordingHref = (
  view: 'review' | 'replay',
  recording: Recording,
  pictured?: boolean,
  more?: Params,
): string => hrefOf(view, { ...recordingParams(recording), look: pictured ? 'picture' : undefined, ...more });

export function RecordingLinks({ recording, pictured }: { recording: Recording; pictured?: boolean }): JSX.Element {
  return (
    <div class="row centre">
      <Button look="small" icon={CHART} href={recordingHref('review', recording, pictured)}>
        {app.views.review}
      </Button>
      <Button look="small" icon="play" href={recordingHref('replay', recording, pictured)}>
        {app.views.replay}
      </Button>
    </div>
  );
}
