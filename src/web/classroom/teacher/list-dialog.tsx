import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatList } from '../../../words/catalogue.ts';
import words from '../../../words/compiled/term.ts';
import { navigate } from '../../platform/router.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { closeThen, Dialog } from '../../ui/dialog.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { Select } from '../../ui/form.tsx';
import { UPLOAD } from '../../ui/more-icons.ts';
import { asTyped } from '../../ui/name.tsx';
import { nameChildren } from '../list/naming.ts';
import { readList } from '../list/read-list.ts';
import { useRequest } from '../refusals.ts';
import { classes, type Desk } from './use-desk.ts';

/** Far more than a class's export, and less than would make the page stall. */
const MOST_CHARACTERS = 100_000;
const MOST_NAMES = 200;

/** Unlike `file.text()`, this honours the byte order mark of a spreadsheet's "Unicode text". */
const textOf = (file: File): Promise<string> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve((reader.result as string | null) ?? '\ufffd');
    reader.readAsText(file.slice(0, 4 * MOST_CHARACTERS));
  });

/** Shows what it has understood of a class list. Only the ticked names leave the device. */
export default function ListDialog({ desk, onClose }: { desk: Desk; onClose: () => void }): JSX.Element {
  const text = words.list;
  const [typed, setTyped] = useState('');
  const [reading, setReading] = useState(0);
  const [flipped, setFlipped] = useState<readonly number[]>([]);
  const request = useRequest();
  const isGarbled = typed.includes('\ufffd') || typed.includes('\0');
  const isReadable = !isGarbled && typed.length <= MOST_CHARACTERS;
  const { readings, skipped } = useMemo(() => readList(isReadable ? typed : ''), [typed]);
  const children = readings[reading] ?? [];
  const fault = isGarbled ? text.garbled : (!isReadable || children.length > MOST_NAMES) && text.tooLong;
  const inClass = desk.group.members.map(({ name }) => name);
  const entries = fault ? [] : nameChildren(children, inClass);
  const isTicked = (index: number): boolean => !entries[index]!.known !== flipped.includes(index);
  const names = entries.filter((_, index) => isTicked(index)).map(({ name }) => name);

  function take(list: string, way = 0): void {
    setTyped(list);
    setReading(way);
    setFlipped([]);
    request.dismiss();
  }

  const flip = (index: number): void =>
    setFlipped(flipped.includes(index) ? flipped.filter((each) => each !== index) : [...flipped, index]);

  async function save(): Promise<void> {
    const { id } = desk.group;
    const { pupils } = await classes.enrol(id, names);
    const some = desk.grid.pupils.length > 0 ? pupils.map((pupil) => pupil.id).join() : undefined;
    closeThen(() => navigate('class', { id, print: 'cards', pupils: some }));
    await desk.refresh();
  }

  return (
    <Dialog wide title={text.title} onClose={onClose}>
      <label class="field">
        {text.paste}
        <textarea
          class="input class-list"
          dir="auto"
          rows={5}
          autocomplete="off"
          spellcheck={false}
          value={isGarbled ? '' : typed}
          onInput={(event) => take(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <FileButton
          look="small"
          icon={UPLOAD}
          accept=".csv,.tsv,.txt"
          onFile={async (file) => take(await textOf(file))}
        >
          {text.choose}
        </FileButton>
        <p class="muted small">{text.privacy}</p>
      </div>
      <Alert>{fault || (typed.trim() !== '' && entries.length === 0 && text.none)}</Alert>
      {readings.length > 1 && (
        <label class="field">
          {text.which}
          <Select
            options={[...readings.keys()]}
            name={(way) => formatList([...readings[way]!.slice(0, 3).map(({ first }) => first), '…'])}
            value={reading}
            onChange={(way) => take(typed, way)}
          />
        </label>
      )}
      <div class="ticks">
        {entries.map(({ name, known }, index) => (
          <label key={name}>
            <input type="checkbox" checked={isTicked(index)} onChange={() => flip(index)} />
            <span>
              {asTyped(known && !isTicked(index) ? known : name)}
              {known && !isTicked(index) && <small class="muted">{text.known}</small>}
            </span>
          </label>
        ))}
      </div>
      {entries.length > 0 && skipped.length > 0 && (
        <p class="muted small">{text.skipped({ lines: formatList(skipped.slice(0, 10)) })}</p>
      )}
      <div class="dialog-foot row end">
        {request.problem}
        <Button look="primary" disabled={names.length === 0} busy={request.busy} onClick={() => request.run(save)}>
          {text.add({ count: names.length })}
        </Button>
      </div>
    </Dialog>
  );
}
