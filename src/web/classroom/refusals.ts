import { describeRefusal } from '../../api/friends/refusals.ts';
import { ApiError } from '../../api/index.ts';
import { type Action, useAction } from '../ui/use-action.tsx';

/** Its message is for the player. */
export class Refusal extends Error {}

export const describe = (error: unknown): string => (error instanceof Refusal ? error.message : describeRefusal(error));

export const useRequest = (): Action => useAction(describe);

export const isRefusal = (error: unknown, ...codes: ApiError['code'][]): boolean =>
  error instanceof ApiError && codes.includes(error.code);

/** The class is gone, or the asker is no longer in it. */
export const isGone = (error: unknown): boolean =>
  isRefusal(error, 'unknown-group', 'unknown-group-code', 'unknown-member', 'unauthorized');
