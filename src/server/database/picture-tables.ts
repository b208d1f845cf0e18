import type { Database } from './database.ts';

/** The second migration. */
export async function createPictureTables({ engine, db }: Database): Promise<void> {
  const binary = engine === 'sqlite' ? 'blob' : 'bytea';
  let pictures = db.schema
    .createTable('pictures')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('position', 'integer', (column) => column.notNull());
  for (const name of ['title', 'category', 'category_key', 'credit', 'source_hash']) {
    pictures = pictures.addColumn(name, 'text', (column) => column.notNull());
  }
  // Last, so that SQLite reads the other columns without paging through these.
  for (const name of ['thumbnail', 'image']) pictures = pictures.addColumn(name, binary, (column) => column.notNull());
  await pictures.execute();
  await db.schema.createIndex('pictures_in_order').on('pictures').columns(['position', 'id']).execute();
  await db.schema.createIndex('pictures_by_category').on('pictures').columns(['category_key', 'position']).execute();
  await db.schema.createIndex('pictures_by_source').on('pictures').column('source_hash').execute();
  await db.schema
    .createTable('seeded_pictures')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .execute();
}
