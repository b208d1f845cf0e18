import type { JSX } from 'preact';
import text from '../../words/compiled/settings.ts';
import { Dialog } from '../ui/dialog.tsx';
import { activeShortcuts } from '../ui/shortcuts.ts';

export default function KeysDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title={text.keys.title} onClose={onClose}>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">{text.keys.key}</th>
            <th scope="col">{text.keys.action}</th>
          </tr>
        </thead>
        <tbody>
          {activeShortcuts().map(({ key, shown, label }) => (
            <tr key={label}>
              <th scope="row">
                <kbd>{shown ?? String(key).toUpperCase()}</kbd>
              </th>
              <td>{label}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
