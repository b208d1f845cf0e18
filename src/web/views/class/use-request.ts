import { describeRefusal } from '../../../api/friends/refusals.ts';
import { type Action, useAction } from '../../ui/use-action.tsx';

/** Its message is for the player. */
export class Refusal extends Error {}

const describe = (error: unknown): string => (error instanceof Refusal ? error.message : describeRefusal(error));

export const useRequest = (): Action => useAction(describe);
