import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Group } from '../../../../api/friends/index.ts';
import text from '../../../../words/compiled/friends.ts';
import type { LiveGroup } from '../../../net/live-group.ts';
import { hrefOf } from '../../../platform/router.ts';
import { IconButton } from '../../../ui/button.tsx';
import { Name } from '../../../ui/name.tsx';
import { Title } from '../../../ui/title.tsx';
import { SCREEN } from '../icons.ts';
import { ToolsDialog } from './tools-dialog.tsx';

/** A pupil's name and place are the teacher's to change. */
export const isPupil = ({ kind, host, you }: Group): boolean => kind === 'class' && host !== you;

export function BackLink({ group: { kind, id } }: { group: Group }): JSX.Element {
  const [href, label] = kind === 'class' ? [hrefOf('class', { id }), text.backToClass] : [hrefOf('friends'), text.back];
  return <IconButton href={href} icon="back" label={label} />;
}

export function Bar({ live }: { live: LiveGroup }): JSX.Element {
  const { group } = live.snapshot.value!;
  const toolsOpen = useSignal(false);
  return (
    <>
      <div class="group-bar">
        <BackLink group={group} />
        <Title>
          <Name of={group} />
        </Title>
        {!isPupil(group) && (
          <>
            <IconButton
              href={hrefOf('friends', { group: group.id, show: 'projector' })}
              icon={SCREEN}
              label={text.projector}
            />
            <IconButton opensDialog icon="more" label={text.tools.title} onClick={() => (toolsOpen.value = true)} />
          </>
        )}
      </div>
      {live.lost.value && <p class="notice">{text.reconnecting}</p>}
      {toolsOpen.value && <ToolsDialog group={group} onClose={() => (toolsOpen.value = false)} />}
    </>
  );
}
