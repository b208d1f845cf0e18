export const DAY_MS = 86_400_000;

/** The UTC day, as `YYYY-MM-DD`. */
export const dayOf = (moment: number): string => new Date(moment).toISOString().slice(0, 10);

/** The Monday that starts the moment's week. */
export const weekOf = (moment: number): string => dayOf(moment - ((new Date(moment).getUTCDay() + 6) % 7) * DAY_MS);
