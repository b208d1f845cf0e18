import type { Display, Input } from '../api/index.ts';
import { timesOf } from './attempts/columns.ts';
import type { Database } from './database/database.ts';

const PAGE = 1000;

export interface ExportedResult {
  readonly id: string;
  readonly playerId: string;
  /** Null while the player is unlisted. */
  readonly name: string | null;
  readonly size: string;
  readonly day: string | null;
  readonly ranked: boolean;
  readonly timeMs: number;
  readonly moves: number;
  readonly slides: number;
  readonly display: Display;
  readonly input: Input | null;
  readonly finishedAt: string;
  readonly board: string;
  readonly solution: string;
  readonly times: number[];
  /** Rises in the order of arrival. */
  readonly order: number;
  /** Where in that order it became public, which is later if its player took a name later. */
  readonly publicFrom: number | null;
}

/** Every result, oldest first, read a page at a time. */
export async function* allResults({ db }: Database): AsyncGenerator<ExportedResult> {
  for (let after = 0; ; ) {
    const rows = await db
      .selectFrom('results')
      .innerJoin('players', 'players.id', 'player_id')
      .selectAll('results')
      .select('name')
      .where('seq', '>', after)
      .orderBy('seq')
      .limit(PAGE)
      .execute();
    for (const row of rows) {
      yield {
        id: row.id,
        playerId: row.player_id,
        name: row.name,
        size: row.size,
        day: row.day,
        ranked: row.ranked === 1,
        timeMs: row.time_ms,
        moves: row.moves,
        slides: row.slides,
        display: row.display,
        input: row.input,
        finishedAt: new Date(row.finished_at).toISOString(),
        board: row.board,
        solution: row.solution,
        times: timesOf(row.intervals),
        order: row.seq,
        publicFrom: row.name === null ? null : (row.listed_seq ?? row.seq),
      };
      after = row.seq;
    }
    if (rows.length < PAGE) return;
  }
}
