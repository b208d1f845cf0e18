import type { FastifyError, FastifyReply } from 'fastify';
import { ApiError, ERROR_STATUS, type ErrorCode } from '../../api/index.ts';
import { DatabaseUnavailable } from '../database/database.ts';

export const BODY_LIMIT = 256 * 1024;

function explain(error: FastifyError | Error): ApiError {
  if (error instanceof ApiError) return error;
  if (error instanceof DatabaseUnavailable) {
    return new ApiError('unavailable', 'The database is not answering. Try again shortly.');
  }
  const { statusCode = 500, validation, validationContext } = error as FastifyError;
  if (validation?.[0]) {
    const { instancePath, message } = validation[0];
    return new ApiError('bad-request', `${instancePath.slice(1) || validationContext}: ${message}`);
  }
  if (statusCode === 404) return new ApiError('not-found', 'There is nothing at this address.');
  if (statusCode === 413)
    return new ApiError('too-large', `The request is too large: the limit is ${BODY_LIMIT} bytes.`);
  if (statusCode === 415) return new ApiError('not-json', 'Send the body as application/json.');
  if (statusCode < 500) return new ApiError('bad-request', error.message);
  return new ApiError('internal', 'The server failed. The cause is in its log.');
}

/** Answers any failure as `{error: {code, message}}`. Only the server's own failures are logged. */
export function sendError(reply: FastifyReply, error: Error, log: (line: string) => void): FastifyReply {
  const { code, message } = explain(error);
  if (code === 'internal') log(`${reply.request.method} ${reply.request.routeOptions.url} failed: ${error.stack}`);
  if (code === 'unavailable') log(`The database is unavailable: ${error.message}`);
  return reply.code(ERROR_STATUS[code as ErrorCode]).send({ error: { code, message } });
}
