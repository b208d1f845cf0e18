// A child process: the same server, with the two bare routes that the real ones are compared against.
import { sql } from 'kysely';
import { buildApp } from '../../dist/server/app.js';
import { openDatabase } from '../../dist/server/database/open.js';

const database = await openDatabase(process.argv[2]!);
await sql`create table if not exists bare (body text)`.execute(database.db);
const app = await buildApp({ database, rateLimit: false });
app.get('/empty', async () => ({}));
app.post('/insert', async (request) => {
  await sql`insert into bare values (${JSON.stringify(request.body)})`.execute(database.db);
  return {};
});
process.send!(await app.listen({ host: '127.0.0.1', port: 0 }));
process.on('disconnect', () => process.exit());
