import type { JSX } from 'preact';
import { solvedBoard, swapCells } from '../../puzzle/index.ts';
import app from '../../words/compiled/app.ts';
import text from '../../words/compiled/settings.ts';
import { BoardView } from '../board/board-view.tsx';
import { SCHEMES } from '../platform/preferences.ts';
import { ANIMATIONS, changeSettings, type Settings, settings, THEMES } from '../store/kept/settings.ts';
import { Button } from '../ui/button.tsx';
import { Choice, Toggle } from '../ui/choice.tsx';
import { closeThen, Dialog } from '../ui/dialog.tsx';
import { keysOpen } from '../ui/shortcuts.ts';
import { StorageNote } from '../ui/storage-note.tsx';
import { LanguageChoice } from './language-choice.tsx';
import { MoveKeys } from './move-keys.tsx';
import './settings.css';

const SAMPLE = swapCells(swapCells(solvedBoard({ width: 4, height: 4 }), 9, 11), 13, 14);

type Switch = keyof typeof text.switches & keyof Settings;

function SettingToggle({ name }: { name: Switch }): JSX.Element {
  return (
    <Toggle {...text.switches[name]} checked={settings.value[name]} onChange={(on) => changeSettings({ [name]: on })} />
  );
}

export default function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const current = settings.value;
  return (
    <Dialog title={app.settings} onClose={onClose}>
      <LanguageChoice />
      <Choice
        label={text.theme}
        options={THEMES}
        name={(theme) => text.themes[theme]}
        value={current.theme}
        onChange={(theme) => changeSettings({ theme })}
      />
      <div class="scheme-setting">
        <Choice
          label={text.scheme}
          options={SCHEMES}
          name={(scheme) => text.schemes[scheme]}
          value={current.scheme}
          onChange={(scheme) => changeSettings({ scheme })}
        />
        <BoardView board={SAMPLE} decorative />
      </div>
      <Choice
        label={text.animation}
        options={ANIMATIONS}
        name={(animation) => text.animations[animation]}
        value={current.animation}
        onChange={(animation) => changeSettings({ animation })}
      />
      <SettingToggle name="sound" />
      <SettingToggle name="showsClock" />
      <details class="more">
        <summary>{text.controls}</summary>
        <div class="stack">
          <SettingToggle name="countsSlides" />
          <SettingToggle name="hover" />
          <SettingToggle name="reversed" />
          <SettingToggle name="letterKeys" />
          {current.letterKeys && <MoveKeys />}
          <div class="row">
            <Button onClick={() => closeThen(() => (keysOpen.value = true))}>{text.keys.title}</Button>
          </div>
        </div>
      </details>
      <StorageNote />
    </Dialog>
  );
}
