import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Discipline, keyOf } from '../../../../scoring/discipline.ts';
import speed from '../../../../words/compiled/speed.ts';
import words from '../../../../words/compiled/speed-sessions.ts';
import text from '../../../../words/compiled/transfer.ts';
import { paragraph } from '../../../../words/sentences.ts';
import { nextTask } from '../../../platform/next-task.ts';
import { announce } from '../../../ui/announcer.tsx';
import { Button } from '../../../ui/button.tsx';
import { FileButton } from '../../../ui/file-button.tsx';
import { DOWNLOAD, UPLOAD } from '../../../ui/more-icons.ts';
import { downloadFile } from '../../../ui/sharing.ts';
import { StorageNote } from '../../../ui/storage-note.tsx';
import { unfinishedSolves } from '../attempts.ts';
import { disciplineName, sessionName } from '../figures.ts';
import { choose } from '../session.ts';
import { addSolves, importSessions, listSessions, writeLines } from './archive.ts';
import { HistoryError } from './check.ts';
import { csvFile, csvLine } from './csv.ts';
import { jsonFile, jsonLine, readExport } from './json.ts';
import { chooseSession } from './session-controls.tsx';
import { indexSessions, type Sessions } from './sessions.ts';
import { isDatabase, readDatabase, sessionsOf } from './slidysim/file.ts';
import { groupBy, type Solve } from './solve.ts';
import { history } from './store.ts';
import '../../../ui/button-list.css';

const FORMATS = [
  { name: 'JSON', kind: 'json', line: jsonLine, file: jsonFile },
  { name: 'CSV', kind: 'csv', line: csvLine, file: csvFile },
] as const;
/** Checking a file takes about this share of an import, and storing it the rest. */
const CHECKING_SHARE = 0.8;

/** The work under way, with the share done where that is known. */
const working = signal<{ share?: number } | undefined>(undefined);

/** One size and mode of one session, and what an import added to it. */
interface Landing {
  readonly discipline: Discipline;
  readonly session: string;
  readonly name: string;
  readonly count: number;
}

interface Result {
  readonly text: string;
  readonly failed?: boolean;
  readonly landings?: readonly Landing[];
}

const result = signal<Result | undefined>(undefined);

async function perform(work: () => Promise<Result>): Promise<void> {
  if (working.peek()) return;
  working.value = {};
  result.value = undefined;
  announce(text.working);
  try {
    result.value = await work();
    announce(result.value.text);
  } catch (error) {
    if (!(error instanceof HistoryError)) throw error;
    result.value = { text: `${error.message} ${text.notImported}`, failed: true };
  } finally {
    working.value = undefined;
  }
}

async function exportAs({ kind, line, file }: (typeof FORMATS)[number]): Promise<Result> {
  const sessions = await listSessions();
  const index = indexSessions(sessions);
  const names = new Map(index.open.map(({ id }) => [id, sessionName(index, id)]));
  const unfinished = unfinishedSolves();
  const { lines, whole } = await writeLines(
    (solve) => line(solve, names.get(index.homeOf(solve.session))!),
    unfinished,
  );
  downloadFile('speed', kind, file(lines, sessions));
  const exported = text.exported({ count: lines.length, whole });
  return { text: unfinished.length > 0 ? paragraph([exported, words.unfinished]) : exported };
}

type Found = Awaited<ReturnType<typeof readDatabase>>;

async function readFile(
  file: File,
): Promise<{ solves: readonly Solve[]; sessions?: Sessions; leftOut?: Found['leftOut'] }> {
  const onShare = (share: number): Promise<void> => {
    working.value = { share: share * CHECKING_SHARE };
    return nextTask();
  };
  return (await isDatabase(file)) ? readDatabase(file, onShare) : readExport(file, onShare);
}

/** The largest first. */
async function landingsOf(added: readonly Solve[]): Promise<Landing[]> {
  const index = indexSessions(await listSessions());
  const groups = groupBy(added, (solve) => `${keyOf(solve)} ${index.homeOf(solve.session)}`);
  const landings = [...groups.values()].map((solves): Landing => {
    const [discipline, session] = [solves[0]!, index.homeOf(solves[0]!.session)];
    const name = [disciplineName(discipline), ...(index.open.length > 1 ? [sessionName(index, session)] : [])];
    return { discipline, session, name: name.join(' · '), count: solves.length };
  });
  return landings.sort((a, b) => b.count - a.count);
}

function show({ discipline: { size, mode, boards, phase }, session }: Landing): void {
  chooseSession(session);
  choose({ size, mode, ...(mode === 'marathon' && { marathonBoards: boards }), ...(phase && { phase }) });
  document.getElementById('speed-history')?.focus();
}

async function importFrom(file: File): Promise<Result> {
  const { solves, sessions, leftOut = [] } = await readFile(file);
  const wasEmpty = history.peek()?.solves.length === 0;
  const added = await addSolves(solves, (share) => {
    working.value = { share: CHECKING_SHARE + share * (1 - CHECKING_SHARE) };
  });
  await importSessions(sessions ?? sessionsOf(added), added);
  const landings = await landingsOf(added);
  const here = landings.find(({ discipline }) => keyOf(discipline) === history.peek()?.discipline);
  if (wasEmpty && here) chooseSession(here.session);
  const omissions = [...leftOut].map(([reason, count]) => text.leftOut[reason]({ count }));
  const counts = { added: added.length, known: solves.length - added.length };
  return { text: paragraph([text.imported(counts), ...omissions]), landings };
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
            icon={DOWNLOAD}
            busy={busy}
            onClick={() => perform(() => exportAs(format))}
          >
            {text.exportAs({ format: format.name })}
          </Button>
        ))}
        <FileButton
          look="small"
          icon={UPLOAD}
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
      {result.value?.landings?.[0] && (
        <ul class="button-list">
          {result.value.landings.map((landing) => (
            <li key={keyOf(landing.discipline) + landing.session}>
              <button type="button" onClick={() => show(landing)}>
                <b>{landing.name}</b> <span class="muted small">{speed.count(landing)}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
