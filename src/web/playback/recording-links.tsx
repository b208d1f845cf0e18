import type { JSX } from 'preact';
import type { Recording } from '../../game/index.ts';
import { recordingParams } from '../../game/link.ts';
import { messages } from '../i18n/messages/index.ts';
import { hrefOf } from '../platform/router.ts';
import { Icon } from '../ui/icon.tsx';

/** Links to a finished game's review and replay. */
export function RecordingLinks({ recording }: { recording: Recording }): JSX.Element {
  const params = recordingParams(recording);
  return (
    <div class="row centre">
      <a class="button small" href={hrefOf('review', params)}>
        <Icon icon="chart" />
        {messages.app.views.review}
      </a>
      <a class="button small" href={hrefOf('replay', params)}>
        <Icon icon="play" />
        {messages.app.views.replay}
      </a>
    </div>
  );
}
