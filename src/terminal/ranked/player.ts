// What the `player` commands do. Each gives the lines to print, or throws an error that is already in words.
import { createInterface } from 'node:readline/promises';
import { ApiError, type Player } from '../../api/index.ts';
import type { Parting } from '../../api/ranked/account.ts';
import { printable } from '../../puzzle/index.ts';
import { language } from '../../words/catalogue.ts';
import text from '../../words/compiled/terminal-server.ts';
import type { Note } from '../note.ts';
import { print } from '../print.ts';
import { type Connection, connect, fetchWithin } from './connection.ts';
import { failureText } from './failure.ts';
import { notesOn } from './notes.ts';

const REQUEST_LIMIT_MS = 15_000;
const PARTINGS: readonly Parting[] = ['merge', 'erase', 'leave'];

/** A choice that the command line left open, with nobody there to ask. */
export class ChoiceNeeded extends Error {}

export interface Desk extends Connection {
  readonly server: string;
}

export type Errand = (desk: Desk) => Promise<string[]>;

const remark = (said: Note): void => print([said.text], process.stderr);

/** `otherwise` says which option answers the question, for a caller that is no person. */
async function ask(lines: readonly string[], otherwise: string): Promise<string> {
  if (!process.stdin.isTTY) throw new ChoiceNeeded(otherwise);
  print(lines.slice(0, -1), process.stderr);
  process.stderr.write(`${printable(lines.at(-1)!)} `);
  for await (const line of createInterface({ input: process.stdin })) return line.trim().toLowerCase();
  return '';
}

function whoIs(player: Pick<Player, 'name'> | undefined, server: string): string {
  if (!player) return text.player.none({ server });
  return player.name === null ? text.player.unnamed({ server }) : text.player.named({ server, name: player.name });
}

async function requirePlayer({ account, server }: Desk): Promise<Player> {
  const player = await account.refresh();
  if (!player) throw new Error(text.player.none({ server }));
  return player;
}

export const show: Errand = async (desk) => [whoIs(await requirePlayer(desk), desk.server)];

export const rename =
  (chosen: string): Errand =>
  async ({ account, file }) => {
    const known = file.player?.token;
    const { name } = await account.rename(chosen);
    await file.keepName(null);
    return [
      ...(known && known !== file.player?.token ? [text.start.newPlayer] : []),
      text.name.listed({ name: name! }),
    ];
  };

export const erase =
  (sure: boolean): Errand =>
  async (desk) => {
    const { server } = desk;
    const { yes, askErase, needsYes, unchanged, erased } = text.player;
    const question = [whoIs(await requirePlayer(desk), server), askErase({ server, yes })];
    const isYes = (answer = ''): boolean => answer.localeCompare(yes, language(), { sensitivity: 'base' }) === 0;
    if (!sure && !isYes(await ask(question, needsYes({ server })))) throw new Error(unchanged);
    await desk.account.erase();
    return [erased({ server })];
  };

/** The code stands alone on standard output, for a script to take. */
export const makeCode: Errand = async (desk) => {
  await requirePlayer(desk);
  const { code, expiresInMs } = await desk.account.asVisitor((client) => client.createDeviceCode());
  const command = `shuffle player redeem ${code} --server ${desk.server}`;
  print([code]);
  print([text.player.code({ minutes: Math.round(expiresInMs / 60_000), command })], process.stderr);
  return [];
};

async function chooseParting(old: Player, server: string): Promise<Parting> {
  const answer = await ask([whoIs(old, server), text.player.askParting], text.player.needsParting({ server }));
  const parting = PARTINGS.find((each) => each === answer);
  if (!parting) throw new Error(text.player.unchanged);
  return parting;
}

export const redeem =
  (code: string, chosen: Parting | undefined): Errand =>
  async ({ account, file, server }) => {
    // A code works once, so all that can stop the switch comes first.
    const old = await account.refresh();
    const parting = chosen ?? (old ? await chooseParting(old, server) : 'leave');
    if (parting !== 'erase' && file.player?.unsent.length) throw new Error(text.player.resultWaiting);
    const next = await account.asVisitor((client) => client.redeemDeviceCode(code));
    await account.switchTo(next, parting).catch((error: ApiError) => {
      throw new Error(text.player.codeSpent({ why: failureText(error, server) }));
    });
    return [whoIs(file.player, server)];
  };

export async function runErrand(folder: string, server: string, errand: Errand): Promise<void> {
  const link = connect(folder, remark, {
    server,
    fetch: fetchWithin(REQUEST_LIMIT_MS),
    onDelivery: (delivery, result) => notesOn(delivery, result, server, true).forEach(remark),
  });
  await link.file.load();
  await link.outbox.send();
  try {
    print(await errand({ ...link, server }));
  } catch (error) {
    throw error instanceof ApiError ? new Error(failureText(error, server)) : error;
  } finally {
    // An answer in the background may still be being written down.
    await link.file.load();
  }
  if (!link.file.saved) throw new Error(text.player.notSaved);
}
