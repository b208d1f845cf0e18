// A language other than English comes as data: its messages, already parsed.
import { formatNumber, language, layParts, plural, select, setLanguage } from './catalogue.ts';

type Branches = { readonly other: Pieces } & { readonly [branch: string]: Pieces };

export type Piece =
  | string
  | readonly [value: string, kind?: undefined]
  | readonly [value: string, kind: 'number', style?: Intl.NumberFormatOptions]
  | readonly [value: string, kind: 'select' | Intl.PluralRuleType, branches: Branches];

export type Pieces = readonly Piece[];

/** Parts by name. Each has the shape of its English, with pieces where that has a function, and may lack messages. */
export type Pack = Readonly<Record<string, object>>;

type Values = Readonly<Record<string, number>>;

function say(pieces: Pieces, values: Values): string {
  const said = pieces.map((piece) => {
    if (typeof piece === 'string') return piece;
    const value = values[piece[0]]!;
    if (!piece[1]) return value;
    // A translation may count a value that the code has already written out.
    if (piece[1] === 'number') return typeof value === 'number' ? formatNumber(value, piece[2]) : value;
    return say(piece[1] === 'select' ? select(value, piece[2]) : plural(value, piece[2], piece[1], language()), values);
  });
  return said.join('');
}

function overlay(words: Record<string, unknown>, translated: object): void {
  for (const [key, value] of Object.entries(translated)) {
    const english = words[key];
    if (typeof english === 'object') overlay(english as typeof words, value);
    else words[key] = typeof english === 'function' ? (values: Values): string => say(value, values) : value;
  }
}

/** Leaves English. `loadRest` is called when a part that `first` lacks is wanted, and again later if it fails. */
export function translate(tag: string, regional: string, first: Pack, loadRest?: () => Promise<Pack>): void {
  const pack = { ...first };
  let loading: Promise<unknown> | undefined;
  const complete = async (): Promise<unknown> =>
    (loading ??= loadRest?.().then(
      (rest) => {
        Object.assign(pack, rest);
        layParts();
      },
      () => (loading = undefined),
    ));
  setLanguage(tag, regional, {
    complete,
    lay: (english, part) => (pack[part] ? overlay(english as Record<string, unknown>, pack[part]) : complete()),
  });
}
