import type { JSX } from 'preact';
import { formatBoard, MIXES } from '../../../puzzle/index.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/sizes.ts';
import { BoardEntry } from '../../board/board-entry.tsx';
import { focusBoard } from '../../board/focus.ts';
import { SizePicker } from '../../board/size-picker.tsx';
import { current } from '../../current/current.ts';
import { chooseSize, practise } from '../../current/store.ts';
import { absoluteUrl } from '../../platform/router.ts';
import { changeSettings, settings } from '../../store/kept/settings.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { closeThen, Dialog } from '../../ui/dialog.tsx';
import { LINK } from '../../ui/more-icons.ts';
import { copyText } from '../../ui/sharing.ts';
import { PersonalBests } from './personal-bests.tsx';

export default function BoardDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const board = current.value.session.game().board;
  const { mix } = settings.value;
  const notation = formatBoard(board);
  const copy = (copied: string): void => closeThen(() => copyText(copied));
  return (
    <Dialog title={app.boardSize} onClose={onClose}>
      <Choice
        label={text.mix}
        options={MIXES}
        name={(each) => text.mixes[each]}
        value={mix}
        onChange={(chosen) => changeSettings({ mix: chosen })}
      />
      {mix !== 'full' && <p class="muted small">{text.mixNote}</p>}
      <SizePicker size={board} onChoose={(size) => closeThen(() => chooseSize(size))} />
      <PersonalBests size={board} />
      <details class="more">
        <summary>{text.more}</summary>
        <div class="stack">
          <BoardEntry
            size={board}
            action={text.practise}
            onBoard={(position) =>
              closeThen(() => {
                practise(position);
                focusBoard();
              })
            }
          />
          <div class="row centre">
            <Button look="small" icon="copy" onClick={() => copy(notation)}>
              {text.copyBoard}
            </Button>
            <Button
              look="small"
              icon={LINK}
              onClick={() => copy(absoluteUrl(`?${new URLSearchParams({ board: notation })}`))}
            >
              {text.copyLink}
            </Button>
          </div>
        </div>
      </details>
    </Dialog>
  );
}
