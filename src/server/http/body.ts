import type { FastifyInstance } from 'fastify';

/** Room for the longest log allowed, even with fractional times. */
export const BODY_LIMIT = 256 * 1024;

/** Takes JSON alone. Many clients name that type on every request, so an empty body is no error. */
export function acceptJson(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') done(null, undefined);
    else parse(request, body, done);
  });
}
