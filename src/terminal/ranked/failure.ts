import type { ApiError } from '../../api/index.ts';
import text from '../../words/compiled/terminal-server.ts';

/** Why a request failed, in whole sentences. */
export function failureText({ code, values }: ApiError, server: string): string {
  const { failure } = text;
  const message = Object.hasOwn(failure, code) ? failure[code as keyof typeof failure] : failure.other;
  return typeof message === 'string' ? message : message({ ...values, code, server } as never);
}
