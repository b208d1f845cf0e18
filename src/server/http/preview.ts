// The card that a chat shows for a pasted link. Its maker runs no script and never sends the link's fragment.

const CARDS = new Map([
  ['puzzle', { title: 'A puzzle for you', description: 'Someone sent you a sliding puzzle. Can you solve it?' }],
  ['race', { title: 'Race me on Shuffle', description: 'Join the group, and race on the same sliding puzzle.' }],
  ['class', { title: 'Join our class on Shuffle', description: 'Open this to find your puzzles. No sign-up.' }],
]);

/** Nothing that passes this needs escaping in an attribute. */
const ORIGIN = /^https?:\/\/(?:[\w.-]{1,253}|\[[\da-f:.]{2,45}\])(?::\d{1,5})?$/i;

/** `origin` is as the request gave it, and `to` is the link's mark of what it leads to. */
export function withPreview(page: string, origin: string, to: unknown): string {
  const card = Object.entries(CARDS.get(String(to)) ?? {});
  const worded = card.reduce(
    (html, [name, text]) => html.replace(new RegExp(`(property="og:${name}"\\s+content=")[^"]*`), `$1${text}`),
    page,
  );
  if (!ORIGIN.test(origin)) return worded;
  return worded.replace(/(property="og:image"\s+content=")\.?\//, (_match, start) => `${start}${origin}/`);
}
