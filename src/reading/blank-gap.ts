// Finds a gap that was left blank, from where the other cells stand. It never guesses: `7 8` alone could be any of three.
const EMPTY_CELL = /(?<=')\s*(?='[,\]])|(?<=")\s*(?="[,\]])|(?<=\[)\s*(?=\])/g;
const DELIMITERS = ['|', '\t', ';', ','];

/** Each way gives the place of every number in a line: its field, or its right or left edge. */
function waysToPlace(lines: readonly string[]): ((number: RegExpExecArray) => number)[] {
  const byField = DELIMITERS.filter((mark) => new Set(lines.map((line) => line.split(mark).length)).size === 1).map(
    (mark) => (number: RegExpExecArray) => number.input.slice(0, number.index).split(mark).length,
  );
  // Chat programs and web pages squeeze runs of spaces, and then the edges mean nothing.
  if (!/\d {2}|^ | $/m.test(lines.join('\n'))) return byField;
  return [...byField, (number) => number.index + number[0].length, (number) => number.index];
}

/** The text with 0 written in each blank cell, or no text if it shows none. */
export function withBlankFilled(text: string): string {
  if (text.match(EMPTY_CELL)?.length === 1) return text.replace(EMPTY_CELL, '0');
  const lines = text.split(text.includes('\n') ? '\n' : /[/\]]/).filter((line) => /\d/.test(line));
  if (lines.length === 1) {
    const fields = DELIMITERS.map((mark) => text.split(mark)).find((parts) => parts.length > 3) ?? [];
    return fields.map((field) => (/\d/.test(field) ? field : '0')).join(' ');
  }
  const rows = lines.map((line) => [...line.matchAll(/\d+/g)]);
  for (const placeOf of waysToPlace(lines)) {
    const columns = [...new Set(rows.flat().map(placeOf))].sort((a, b) => a - b);
    if (columns.length * rows.length !== rows.flat().length + 1) continue;
    return rows
      .map((row) => columns.map((place) => row.find((number) => placeOf(number) === place) ?? 0).join(' '))
      .join('/');
  }
  return '';
}
