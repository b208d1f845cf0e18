import type { Direction } from '../puzzle/index.ts';
import { nodeSolver } from '../solver/node/index.ts';
import text from '../words/compiled/terminal.ts';
import { type Deal, deal, type Wish } from './deal.ts';
import type { Face } from './face.ts';
import { canFillScreen } from './full-screen.ts';
import { usKey } from './input/layouts.ts';
import { note } from './note.ts';
import { PlainFace } from './plain.ts';
import { Ranking } from './ranked/ranking.ts';
import { offerRecord, recordHeading } from './record.ts';
import { Round } from './round/round.ts';
import { type RecordFile, recordFile } from './storage/records.ts';

/** After this, the hint is of the shortest way found so far, and says so. */
const WAY_LIMIT_MS = 2000;

export interface TerminalOptions extends Wish {
  readonly plain?: boolean | undefined;
  readonly server?: string | undefined;
  /** Where records and tokens are kept. */
  readonly folder: string;
}

interface Table {
  readonly face: Face;
  readonly records: RecordFile;
  readonly ranking: Ranking | undefined;
}

async function openFace(plain: boolean | undefined): Promise<Face> {
  if (plain || !canFillScreen()) return new PlainFace();
  const { ScreenFace } = await import('./screen/screen.ts');
  return new ScreenFace();
}

async function demonstrate(face: Face, round: Round, moves: readonly Direction[]): Promise<void> {
  for (const [index, direction] of moves.entries()) {
    if (!(await face.beat())) return;
    await face.show(round, round.demonstrate(direction, index === moves.length - 1));
  }
}

async function hintWay(face: Face, round: Round): Promise<void> {
  const way = await face.during(text.hint.searching, (signal) =>
    nodeSolver().solve(round.board, { signal, timeLimitMs: WAY_LIMIT_MS }),
  );
  if (way) await face.show(round, round.showWay(way));
}

async function playKeys(face: Face, round: Round): Promise<void> {
  for (;;) {
    const key = await face.keyboard.next();
    const reply = round.press(usKey(key ?? 'E'));
    await face.show(round, reply);
    if (key === undefined) face.say(note(text.ending.inputEnded, 'quiet'));
    if (reply.kind === 'end') return;
    if (reply.kind === 'search') await hintWay(face, round);
    if (reply.demonstration) await demonstrate(face, round, reply.demonstration);
  }
}

async function finish({ face, records, ranking }: Table, round: Round, { practice }: Deal): Promise<void> {
  const count = round.keystrokes;
  face.say(round.inOrder ? note(text.ending.solved({ count }), 'good') : note(text.ending.unsolved({ count })));
  const publicName = await ranking?.conclude();
  if (!round.inOrder) return;
  if (practice) face.say(note(text.record.practice[practice], 'quiet'));
  else if (round.hinted) face.say(note(text.hint.noRecord, 'quiet'));
  else await offerRecord(face, records, round, publicName);
}

/** Plays until the player leaves, and says whether the last game ended with the numbers in order. */
export async function playInTerminal({ folder, server, plain, ...wish }: TerminalOptions): Promise<boolean> {
  const face = await openFace(plain);
  const say = face.say.bind(face);
  try {
    const records = recordFile(folder, say);
    const ranking = server ? new Ranking(server, folder, face) : undefined;
    for (;;) {
      const holder = await recordHeading(records, wish.size);
      const dealt = await deal(wish, ranking, say);
      const round = new Round(dealt.board, { now: () => performance.now(), ranked: Boolean(dealt.rank) });
      dealt.rank?.(round.session);
      face.begin(round, [holder, ...(dealt.bests ?? [])]);
      await playKeys(face, round);
      await finish({ face, records, ranking }, round, dealt);
      if (!(await face.playAgain(round))) return round.inOrder;
      // There is one daily board, so the games after it are ordinary ones.
      if (dealt.fromServer) wish = { ...wish, daily: false };
    }
  } finally {
    face.close();
  }
}
