import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import text from '../../../../words/compiled/transfer.ts';
import { paragraph } from '../../../../words/sentences.ts';
import { nextTask } from '../../../platform/next-task.ts';
import { announce } from '../../../ui/announcer.tsx';
import { Button } from '../../../ui/button.tsx';
import { FileButton } from '../../../ui/file-button.tsx';

import { downloadFile } from '../../../ui/sharing.ts';
import { StorageNote } from '../../../ui/storage-note.tsx';
import { addSolves, writeLines } from './archive.ts';
import { HistoryError } from './check.ts';
import { csvFile, csvLine } from './csv.ts';
import { jsonFile, jsonLine, readSolves } from './json.ts';
import { isDatabase, readDatabase } from './slidysim/file.ts';

const FORMATS = [
  { name: 'JSON', kind: 'json', line: jsonLine, file: jsonFile },
  { name: 'CSV', kind: 'csv', line: csvLine, file: csvFile },
] as const;
/** Checking a file takes about this share of an import, and storing it the rest. */
const CHECKING_SHARE = 0.3;

/** The work under way, with the share done where that is known. */
const working = signal<{ share?: number } | undefined>(undefined);
const result = signal<{ text: string; failed?: boolean } | undefined>(undefined);

async function perform(work: () => Promise<string>): Promise<void> {
  if (working.peek()) return;
  working.value = {};
  result.value = undefined;
  announce(text.working);
  try {
    result.value = { text: await work() };
    announce(result.value.text);
  } catch (error) {
    if (!(error instanceof HistoryError)) throw error;
    result.value = { text: `${error.message} ${text.notImported}`, failed: true };
  } finally {
    working.value = undefined;
  }
}

async function exportAs({ kind, line, file }: (typeof FORMATS)[number]): Promise<string> {
  const { lines, whole } = await writeLines(line);
  downloadFile('speed', kind, file(lines));
  return text.exported({ count: lines.length, whole });
}

async function readFile(file: File): ReturnType<typeof readDatabase> {
  const onShare = (share: number): Promise<void> => {
    working.value = { share: share * CHECKING_SHARE };
    return nextTask();
  };
  if (await isDatabase(file)) return readDatabase(file, onShare);
  return { solves: await readSolves(file, onShare), leftOut: new Map() };
}

async function importFrom(file: File): Promise<string> {
  const { solves, leftOut } = await readFile(file);
  const added = await addSolves(solves, (share) => {
    working.value = { share: CHECKING_SHARE + share * (1 - CHECKING_SHARE) };
  });
  const omissions = [...leftOut].map(([reason, count]) => text.leftOut[reason]({ count }));
  return paragraph([text.imported({ added, known: solves.length - added }), ...omissions]);
}

export function Transfer(): JSX.Element {
  const busy = Boolean(working.value);
  return (
    <div class="card stack speed-transfer">
      <div>
        <h3>{text.title}</h3>
        <p class="muted small">{text.note}</p>
      </div>
      <div class="row">
        {FORMATS.map((format) => (
          <Button
            key={format.name}
            look="small"
            icon="download"
            busy={busy}
            onClick={() => perform(() => exportAs(format))}
          >
            {text.exportAs({ format: format.name })}
          </Button>
        ))}
        <FileButton
          look="small"
          icon="upload"
          accept=".json,.db"
          busy={busy}
          onFile={(file) => perform(() => importFrom(file))}
        >
          {text.import}
        </FileButton>
      </div>
      <StorageNote />
      {working.value && <progress aria-label={text.working} value={working.value.share} />}
      {result.value && (
        <p
          class={result.value.failed ? 'notice error' : 'notice good'}
          role={result.value.failed ? 'alert' : undefined}
        >
          {result.value.text}
        </p>
      )}
    </div>
  );
}
