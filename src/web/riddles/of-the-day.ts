import type { Found } from '../../riddles/index.ts';
import { inRiddleWorker } from './engine.ts';

/** The same for everyone. `day` is a UTC date, such as 2030-01-31. */
export const riddleOfDay = (day: string): Promise<Found> => inRiddleWorker('ofDay', day);
