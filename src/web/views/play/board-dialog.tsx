import type { JSX } from 'preact';
import { formatBoard } from '../../../puzzle/index.ts';
import { BoardEntry } from '../../board/board-entry.tsx';
import { focusBoard } from '../../board/focus.ts';
import { SizePicker } from '../../board/size-picker.tsx';
import { board, chooseSize, practise } from '../../current/store.ts';
import { messages } from '../../i18n/messages/index.ts';
import { absoluteUrl } from '../../platform/router.ts';
import { closeThen, Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { copyText } from '../../ui/sharing.ts';

const text = messages.sizes;

export default function BoardDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const notation = formatBoard(board.value);
  const copy = (copied: string): void => closeThen(() => copyText(copied));
  return (
    <Dialog title={text.title} onClose={onClose}>
      <SizePicker size={board.value} onChoose={(size) => closeThen(() => chooseSize(size))} />
      <details class="more">
        <summary>{text.more}</summary>
        <div class="stack">
          <BoardEntry
            size={board.value}
            action={text.practise}
            onBoard={(position) =>
              closeThen(() => {
                practise(position);
                focusBoard();
              })
            }
          />
          <div class="row centre">
            <button type="button" class="button small" onClick={() => copy(notation)}>
              <Icon icon="copy" />
              {messages.replay.copyBoard}
            </button>
            <button
              type="button"
              class="button small"
              onClick={() => copy(absoluteUrl(`?${new URLSearchParams({ board: notation })}`))}
            >
              <Icon icon="link" />
              {messages.replay.copyLink}
            </button>
          </div>
        </div>
      </details>
    </Dialog>
  );
}
