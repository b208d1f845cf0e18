// slidysim's desktop program keeps its history in an SQLite file, solves.db. Each of its solves names a range of
// boards, and each board a range of move times. Both ranges include their ends.
import type { Database, ParamsObject as Row } from 'sql.js';
import { formatMoves, MAX_SIDE, PuzzleError, parseMoves } from '../../../../../puzzle/index.ts';
import { disciplineOf, isMarathonLength, type Mode } from '../../../../../scoring/discipline.ts';
import { HistoryError, replaySolve } from '../check.ts';
import { LONGEST_NAME } from '../sessions.ts';
import type { Solve, WrittenGame } from '../solve.ts';

/** Why a solve is left out. A different display or an easier scramble would make false bests among the others. */
export type Reason = 'mode' | 'size' | 'display' | 'scrambler' | 'untimed' | 'unmoved' | 'damaged';

const MODE_NAMES = new Map<unknown, Mode>([
  ['Standard', 'single'],
  ['Marathon', 'marathon'],
  ['2-N relay', 'relay'],
  ['Width relay', 'width-relay'],
  ['Height relay', 'height-relay'],
  ['BLD', 'blindfold'],
]);

const SOLVES = 'SELECT * FROM solves ORDER BY id LIMIT ? OFFSET ?';

const BOARDS = `
  SELECT scramble, solution, (
    SELECT json_group_array(time) FROM (
      SELECT time FROM move_times WHERE id BETWEEN move_times_start_id AND move_times_end_id ORDER BY id
    )
  )
  FROM single_solves WHERE id BETWEEN ? AND ? ORDER BY id`;

/** The same in every copy of the file, whatever rows were deleted from it. FNV-1a. */
function idOf(timestamp: unknown, board: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < board.length; index++) hash = Math.imul(hash ^ board.charCodeAt(index), 0x01000193);
  return `slidysim-${timestamp}-${(hash >>> 0).toString(36)}`;
}

/** The file has no sessions, but keeps the results of each kind of controls apart. The id spells the session's name. */
const sessionOf = ({ controls }: Row): string =>
  ['slidysim', ...(String(controls ?? '').match(/[a-z\d]+/gi) ?? [])].join('-').slice(0, LONGEST_NAME);

/** The last board of a solve that was given up may have more moves than times, or fewer. */
function agreeingPart({ board, moves, times }: WrittenGame): WrittenGame[] {
  const made = parseMoves(moves).slice(0, times.length);
  return made.length > 0 ? [{ board, moves: formatMoves(made), times: times.slice(0, made.length) }] : [];
}

function convert(row: Row, boardsOf: (row: Row) => WrittenGame[]): Solve | Reason {
  const mode = MODE_NAMES.get(row.solve_type);
  const size = { width: Number(row.width), height: Number(row.height) };
  if (!mode || (mode === 'marathon' && !isMarathonLength(row.marathon_length))) return 'mode';
  if (Math.max(size.width, size.height) > MAX_SIDE) return 'size';
  if (row.display_type !== 'Standard') return 'display';
  if (row.scrambler !== 'Random permutation') return 'scrambler';
  const all = boardsOf(row);
  if (all.length === 0) return 'damaged';
  if (all.every(({ moves }) => moves === '')) return 'unmoved';
  if (all.every(({ times }) => times.length === 0)) return 'untimed';
  const games = row.completed ? all : [...all.slice(0, -1), ...agreeingPart(all.at(-1)!)];
  const discipline = disciplineOf(size, mode, Number(row.marathon_length));
  const solve = replaySolve({
    id: idOf(row.timestamp, all[0]!.board),
    at: row.timestamp,
    session: sessionOf(row),
    timeMs: Number(row.time),
    ...discipline,
    games,
  });
  return solve.dnf === (!row.completed || row.success === 0) ? solve : 'damaged';
}

/** Each solve of one of `parts` equal parts, or why it is left out. Nothing for a database that is not slidysim's. */
export function readSlidysim(
  database: Database,
  part = 0,
  parts = 1,
): { count: number; solves: Iterable<Solve | Reason> } | undefined {
  const scalar = (query: string): number => Number(database.exec(query)[0]!.values[0]![0]);
  const tables = `SELECT count(*) FROM sqlite_master WHERE type = 'table' AND name IN ('solves', 'single_solves', 'move_times')`;
  if (scalar(tables) < 3) return undefined;
  const total = scalar('SELECT count(*) FROM solves');
  const [from, to] = [Math.floor((total * part) / parts), Math.floor((total * (part + 1)) / parts)];
  const [rows, boards] = [database.prepare(SOLVES, [to - from, from]), database.prepare(BOARDS)];
  const columns = rows.getColumnNames();

  function boardsOf(row: Row): WrittenGame[] {
    const games: WrittenGame[] = [];
    boards.bind([row.single_start_id!, row.single_end_id!]);
    while (boards.step()) {
      const [board, moves, times] = boards.get();
      games.push({ board: String(board), moves: String(moves ?? ''), times: JSON.parse(String(times)) });
    }
    return games;
  }

  function* solves(): Generator<Solve | Reason> {
    while (rows.step()) {
      try {
        // `getAsObject` would read the columns' names again for every row.
        const row: Row = {};
        for (const [index, value] of rows.get().entries()) row[columns[index]!] = value;
        yield convert(row, boardsOf);
      } catch (error) {
        if (!(error instanceof HistoryError || error instanceof PuzzleError)) throw error;
        yield 'damaged';
      }
    }
  }

  return { count: to - from, solves: solves() };
}
