import type { Database } from './database.ts';

/** The pieces of `create table` that differ between the engines. */
export interface ColumnTypes {
  /** Text that compares byte by byte. */
  readonly key: string;
  readonly bytes: string;
  /** Follows the columns. In SQLite, a table of small rows then lives in its primary key's tree. */
  readonly keyed: string;
}

export const columnTypes = ({ engine }: Database): ColumnTypes =>
  engine === 'sqlite'
    ? { key: 'text', bytes: 'blob', keyed: 'without rowid' }
    : { key: 'text collate "C"', bytes: 'bytea', keyed: '' };
