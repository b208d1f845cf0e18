import { type Command, InvalidArgumentError, Option } from 'commander';
import { baseOf, LANGUAGES, type Language, languageFor } from '../words/languages.ts';
import { OWN_NAMES } from '../words/own-names.ts';

/** The Linux console has no letters for the others. */
const ON_CONSOLE = /^(en|de|es|fr|pt|ru|uk)/;

function parseLanguage(wish: string): string {
  if (languageFor(wish)) return wish;
  const ours = LANGUAGES.map((tag) => `${baseOf(tag)} (${OWN_NAMES[tag]})`);
  throw new InvalidArgumentError(`The languages are ${ours.join(', ')}.`);
}

/** The first wish of the system that we can meet, such as `de_CH.UTF-8`. As in gettext, the C locale overrules LANGUAGE. */
export function systemLanguage(env: NodeJS.ProcessEnv): string | undefined {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG;
  if (/^(C|POSIX)\b/.test(locale ?? '')) return undefined;
  // Windows sets none of these.
  const wishes = [...(env.LANGUAGE?.split(':') ?? []), locale ?? new Intl.DateTimeFormat().resolvedOptions().locale];
  const wish = wishes.find(languageFor);
  return wish && (env.TERM !== 'linux' || ON_CONSOLE.test(wish)) ? wish : undefined;
}

function regionalOf(wish: string, tag: Language): string {
  const region = /^[a-z]{2}[-_]([A-Z]{2})\b/.exec(wish)?.[1];
  return region && tag === baseOf(tag) ? `${tag}-${region}` : tag;
}

/** English needs nothing loaded. */
export async function useLanguage(wish = 'en'): Promise<void> {
  const tag = languageFor(wish);
  if (!tag || tag === 'en') return;
  const [{ translate }, { default: packs }] = await Promise.all([
    import('../words/translation.ts'),
    import('../words/compiled/packs/index.ts'),
  ]);
  translate(tag, regionalOf(wish, tag), (await packs[tag]()).default);
}

export function addLanguageOption(command: Command, description: string): Command {
  const option = new Option('--lang <L>', `${description}: ${LANGUAGES.map(baseOf).join(', ')}`);
  return command.addOption(option.argParser(parseLanguage)).hook('preAction', () => useLanguage(command.opts().lang));
}
