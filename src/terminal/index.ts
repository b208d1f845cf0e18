import { type Board, type Direction, formatSize, type Size, scramble } from '../puzzle/index.ts';
import { isRankedSize } from '../scoring/index.ts';
import type { Face } from './face.ts';
import { messages } from './messages.ts';
import { note } from './note.ts';
import { PlainFace } from './plain.ts';
import { type RankedDeal, Ranking } from './ranked/ranking.ts';
import { offerRecord, recordHeading } from './record.ts';
import { Round } from './round/round.ts';
import { type RecordFile, recordFile } from './storage/records.ts';

export interface TerminalOptions {
  readonly size: Size;
  /** A board to practise on, in place of a fresh shuffle. */
  readonly board?: Board | undefined;
  readonly plain?: boolean | undefined;
  readonly server?: string | undefined;
  /** Where records and tokens are kept. */
  readonly folder: string;
}

interface Table extends TerminalOptions {
  readonly face: Face;
  readonly records: RecordFile;
  readonly ranking: Ranking | undefined;
}

async function openFace(plain: boolean | undefined): Promise<Face> {
  if (plain || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb') return new PlainFace();
  const { ScreenFace } = await import('./screen/screen.ts');
  return new ScreenFace();
}

async function rankedDeal({ face, ranking, board, size }: Table): Promise<RankedDeal | undefined> {
  if (!ranking) return undefined;
  const { ranked } = messages;
  const sizeName = formatSize(size);
  if (!board && isRankedSize(sizeName)) return ranking.start(sizeName);
  face.say(note(ranked.practice(board ? ranked.givenBoard : ranked.otherSize), 'notice'));
  return undefined;
}

async function demonstrate(face: Face, round: Round, moves: readonly Direction[]): Promise<void> {
  for (const [index, direction] of moves.entries()) {
    if (!(await face.beat())) return;
    await face.show(round, round.demonstrate(direction, index === moves.length - 1));
  }
}

async function playKeys(face: Face, round: Round): Promise<void> {
  for (;;) {
    const key = await face.keyboard.next();
    const reply = round.press(key ?? 'E');
    await face.show(round, reply);
    if (key === undefined) face.say(note(messages.ending.inputEnded, 'quiet'));
    if (reply.kind === 'end') return;
    if (reply.demonstration) await demonstrate(face, round, reply.demonstration);
  }
}

async function finish({ face, records, ranking, board }: Table, round: Round): Promise<void> {
  const { solved, unsolved } = messages.ending;
  face.say(round.inOrder ? note(solved(round.keystrokes), 'good') : note(unsolved(round.keystrokes)));
  const publicName = await ranking?.conclude();
  if (!round.inOrder) return;
  if (board) face.say(note(messages.record.givenBoard, 'quiet'));
  else if (round.hinted) face.say(note(messages.hint.noRecord, 'quiet'));
  else await offerRecord(face, records, round, publicName);
}

async function playRound(table: Table): Promise<Round> {
  const holder = await recordHeading(table.records, table.size);
  const deal = await rankedDeal(table);
  const revealed = performance.now();
  const round = new Round(table.board ?? deal?.board ?? scramble(table.size, Math.random), {
    clock: () => performance.now() - revealed,
    submit: deal?.submit,
  });
  table.face.begin(round, [holder, ...(deal?.bests ?? [])]);
  await playKeys(table.face, round);
  await finish(table, round);
  return round;
}

/** Plays until the player leaves, and says whether the last game ended with the numbers in order. */
export async function playInTerminal(options: TerminalOptions): Promise<boolean> {
  const { folder, server } = options;
  const face = await openFace(options.plain);
  try {
    const records = recordFile(folder, (said) => face.say(said));
    const table = { ...options, face, records, ranking: server ? new Ranking(server, folder, face) : undefined };
    for (;;) {
      const round = await playRound(table);
      if (!(await face.playAgain())) return round.inOrder;
    }
  } finally {
    face.close();
  }
}
