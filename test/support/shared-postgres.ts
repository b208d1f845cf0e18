// Vitest's global set-up. All test files share one cluster, which starts only when the first of them asks for a database.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { startCluster } from './postgres.ts';

export default async function setUp(project) {
  let cluster: ReturnType<typeof startCluster> | undefined;
  const desk = createServer(async (_request, response) => {
    response.setHeader('connection', 'close');
    try {
      cluster ??= startCluster();
      response.end(await (await cluster).createSchema());
    } catch (error) {
      response.writeHead(500).end(error.message);
    }
  });
  await once(desk.listen(0, '127.0.0.1'), 'listening');
  project.provide('newPostgres', `http://127.0.0.1:${desk.address().port}`);
  return async () => {
    desk.close();
    await cluster?.then(
      ({ remove }) => remove(),
      () => {},
    );
  };
}
