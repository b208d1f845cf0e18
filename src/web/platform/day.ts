// Days are UTC dates, such as 2030-01-31, so that everyone has the same one at once.

export const DAY_MS = 86_400_000;

export const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const isDay = (text: string): boolean =>
  /^2\d{3}-\d\d-\d\d$/.test(text) && Date.parse(text) > 0 && dayAt(Date.parse(text)) === text;
