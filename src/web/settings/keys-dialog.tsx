import type { JSX } from 'preact';
import text from '../../words/compiled/settings.ts';
import { Dialog } from '../ui/dialog.tsx';
import { activeShortcuts, type Shortcut } from '../ui/shortcuts.ts';
import { moveKeyNames } from './key-names.ts';
import './settings.css';

/** What to press, given the player's settings. */
function keysFor({ key, shown, movesTiles }: Shortcut): string {
  const taken = moveKeyNames();
  if (movesTiles) return taken.length > 0 ? text.keys.moveKeys({ letters: taken.join(' ') }) : text.keys.arrows;
  const name = String(key).toUpperCase();
  return taken.includes(name) ? text.keys.withShift({ key: name }) : (shown ?? name);
}

export default function KeysDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title={text.keys.title} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a long list */}
      <table class="table" tabIndex={0}>
        <thead>
          <tr>
            <th scope="col">{text.keys.key}</th>
            <th scope="col">{text.keys.action}</th>
          </tr>
        </thead>
        <tbody>
          {activeShortcuts().map((shortcut) => (
            <tr key={shortcut.label}>
              <th scope="row">
                <kbd translate={false}>{keysFor(shortcut)}</kbd>
              </th>
              <td>{shortcut.label}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
