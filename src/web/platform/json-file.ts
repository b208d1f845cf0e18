/** Browsers cannot hold much more than this in one string. */
const MAX_FILE_MB = 500;

/** What to tell the player of a file that cannot be used. */
interface Problems {
  tooLarge(limit: { megabytes: number }): string;
  readonly unreadable: string;
  notJson(content: string): string;
}

/** Parses a file that the player has chosen, or throws a `Refusal`. */
export async function readJson(
  file: Blob,
  problems: Problems,
  Refusal: new (message: string) => Error,
): Promise<unknown> {
  if (file.size > MAX_FILE_MB * 1e6) throw new Refusal(problems.tooLarge({ megabytes: MAX_FILE_MB }));
  const content = await file.text().catch(() => {
    throw new Refusal(problems.unreadable);
  });
  try {
    return JSON.parse(content);
  } catch {
    throw new Refusal(problems.notJson(content));
  }
}
