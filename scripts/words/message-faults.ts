import { branchesOf, type Placeholder, parseMessage, placeholdersOf } from './parse.ts';

/** The placeholders of one value in a message. */
type Uses = readonly Placeholder[];

/** Every language's forms show up among these, but for the one that some keep for whole millions. */
const COUNTS = Array.from({ length: 112 }, (_, count) => count);

const isPlain = ([, kind]: Placeholder): boolean => !kind;
const isPrinted = ([, kind]: Placeholder): boolean => !kind || kind === 'number';
const isSelect = ([, kind]: Placeholder): boolean => kind === 'select';
const isPlural = ([, kind]: Placeholder): boolean => kind === 'cardinal' || kind === 'ordinal';
const isExact = (form: string): boolean => form.startsWith('=');

const formsIn = (uses: Uses): string[] => uses.flatMap((use) => Object.keys(branchesOf(use)));
const stylesIn = (uses: Uses): string[] =>
  uses.flatMap(([, kind, style]) => (kind === 'number' && style ? [JSON.stringify(style)] : []));
/** A plural such as `=0 {the gap} other {tile #}` chooses, and does not count. */
const counts = (plural: Placeholder): boolean => formsIn([plural]).some((form) => !isExact(form) && form !== 'other');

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

function* pluralFaults(tag: string, english: Uses, plurals: Uses): Generator<string> {
  for (const form of formsIn(english).filter(isExact)) {
    if (!formsIn(plurals).includes(form)) yield `lacks the branch ${form}`;
  }
  const englishCounts = english.length > 0 && english.every(counts);
  for (const plural of plurals) {
    const forms = formsIn([plural]);
    const { all, byCount } = formsOf(tag, plural[1] as Intl.PluralRuleType);
    for (const form of forms) {
      if (!isExact(form) && !all.includes(form)) yield `has the plural form "${form}", which this language never uses`;
    }
    if (!counts(plural) && !englishCounts) continue;
    for (const form of byCount.filter((_, count) => !forms.includes(`=${count}`))) {
      if (!forms.includes(form)) yield `lacks the plural form "${form}"`;
    }
  }
}

function* useFaults(tag: string, english: Uses, uses: Uses): Generator<string> {
  if (english.length === 0) return yield 'is not in the English';
  if (uses.length === 0) return yield 'is missing';
  const chooses = english.some(isSelect);
  if (chooses !== uses.some(isSelect)) return yield chooses ? 'must be a select' : 'cannot be a select';
  if (english.every(isSelect) && !uses.every(isSelect)) return yield 'can only be a select';
  if (english.some(isPrinted) && !uses.some(isPrinted)) yield 'is never shown';
  else if (uses.some(isPlain) && !english.some(isPlain)) yield 'is a number: write it as # or with ", number"';
  for (const style of stylesIn(english)) {
    if (!stylesIn(uses).includes(style)) yield 'lacks the number style that English gives it';
  }
  for (const branch of formsIn(english.filter(isSelect))) {
    if (!formsIn(uses.filter(isSelect)).includes(branch)) yield `lacks the branch "${branch}"`;
  }
  yield* pluralFaults(tag, english.filter(isPlural), uses.filter(isPlural));
}

/** What is wrong with `message` as a translation of `english`. */
export function messageFaults(tag: string, english: string, message: string): string[] {
  if (english.trim() && !message.trim()) return ['is empty'];
  let found: Uses;
  try {
    found = placeholdersOf(parseMessage(message));
  } catch (error) {
    return [`is not a valid ICU message: ${(error as Error).message}`];
  }
  const wanted = placeholdersOf(parseMessage(english));
  const faults = [...new Set([...found, ...wanted].map(([name]) => name))].flatMap((name) => {
    const isNamed = (placeholder: Placeholder): boolean => placeholder[0] === name;
    return [...useFaults(tag, wanted.filter(isNamed), found.filter(isNamed))].map((fault) => `{${name}} ${fault}`);
  });
  return [...new Set(faults)];
}
