import { isNumeric, isPrinted, placeholdersOf, type Use } from './placeholders.ts';

/** Every language's forms show up among these, but for the one that some keep for whole millions. */
const COUNTS = Array.from({ length: 112 }, (_, count) => count);

const isExact = (form: string): boolean => form.startsWith('=');
/** A plural such as `=0 {the gap} other {tile #}` chooses, and does not count. */
const counts = ({ forms }: Use['plurals'][number]): boolean => forms.some((form) => !isExact(form) && form !== 'other');

const known = new Map<string, { all: string[]; byCount: string[] }>();

function formsOf(tag: string, type: Intl.PluralRuleType): { all: string[]; byCount: string[] } {
  if (!known.has(tag + type)) {
    const rules = new Intl.PluralRules(tag, { type });
    known.set(tag + type, {
      all: rules.resolvedOptions().pluralCategories,
      byCount: COUNTS.map((count) => rules.select(count)),
    });
  }
  return known.get(tag + type)!;
}

function* pluralFaults(tag: string, english: Use, use: Use): Generator<string> {
  const exact = use.plurals.flatMap(({ forms }) => forms);
  for (const form of new Set(english.plurals.flatMap(({ forms }) => forms.filter(isExact)))) {
    if (!exact.includes(form)) yield `lacks the branch ${form}`;
  }
  for (const plural of use.plurals) {
    const { all, byCount } = formsOf(tag, plural.type);
    for (const form of plural.forms) {
      if (!isExact(form) && !all.includes(form)) yield `has the plural form "${form}", which this language never uses`;
    }
    if (!counts(plural) && !english.plurals.every(counts)) continue;
    if (!counts(plural) && english.plurals.length === 0) continue;
    for (const form of new Set(byCount.filter((_, count) => !plural.forms.includes(`=${count}`)))) {
      if (!plural.forms.includes(form)) yield `lacks the plural form "${form}"`;
    }
  }
}

function* useFaults(tag: string, english: Use, use: Use): Generator<string> {
  const chooses = english.selects.length > 0;
  if (chooses !== use.selects.length > 0) return yield chooses ? 'must be a select' : 'cannot be a select';
  if (!isPrinted(english) && !isNumeric(english) && (isPrinted(use) || isNumeric(use))) {
    return yield 'can only be a select';
  }
  if (isPrinted(english) && !isPrinted(use)) yield 'is never shown';
  else if (use.plain && !english.plain) yield 'is a number: write it as # or with ", number"';
  for (const style of english.styles) {
    if (style && !use.styles.has(style)) yield 'lacks the number style that English gives it';
  }
  for (const branch of new Set(english.selects.flat())) {
    if (!use.selects.flat().includes(branch)) yield `lacks the branch "${branch}"`;
  }
  yield* pluralFaults(tag, english, use);
}

/** What is wrong with `message` as a translation of `english`. */
export function messageFaults(tag: string, english: string, message: string): string[] {
  if (english.trim() && !message.trim()) return ['is empty'];
  let uses: Map<string, Use>;
  try {
    uses = placeholdersOf(message);
  } catch (error) {
    return [`is not a valid ICU message: ${(error as Error).message}`];
  }
  const wanted = placeholdersOf(english);
  const faults = [...uses.keys()].filter((name) => !wanted.has(name)).map((name) => `{${name}} is not in the English`);
  for (const [name, use] of wanted) {
    const found = uses.has(name) ? [...useFaults(tag, use, uses.get(name)!)] : ['is missing'];
    faults.push(...found.map((fault) => `{${name}} ${fault}`));
  }
  return [...new Set(faults)];
}
