import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { language } from '../../words/catalogue.ts';
import app from '../../words/compiled/app.ts';
import text from '../../words/compiled/settings.ts';
import { LANGUAGES, type Language, languageFor } from '../../words/languages.ts';
import { OWN_NAMES } from '../../words/own-names.ts';
import { replaceAddress } from '../platform/history.ts';
import { savingFailed } from '../platform/persistence.ts';
import { fetchPack } from '../profile/first-words.ts';
import { changeSettings } from '../store/kept/settings.ts';
import { Alert } from '../ui/alert.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';

const GLOBE = { path: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5.5 5-5.5 13 0 18 5.5-5 5.5-13 0-18' };

/** Loads the page afresh, so that no text stays in the old language. Every game is in storage already. */
function switchTo(tag: Language): void {
  changeSettings({ language: tag });
  const address = new URL(location.href);
  // The address stands in for the setting where nothing can be saved.
  if (savingFailed.peek()) address.searchParams.set('lang', tag);
  else address.searchParams.delete('lang');
  replaceAddress(address.href);
  if (tag !== language()) location.reload();
}

function LanguageDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const wanted = useSignal<Language | undefined>(undefined);
  const failed = useSignal(false);

  async function choose(tag: Language): Promise<void> {
    wanted.value = tag;
    failed.value = false;
    const files = tag === 'en' || tag === language() ? [] : (['first', 'rest'] as const);
    const came = await Promise.all(files.map((file) => fetchPack(tag, file))).catch(() => undefined);
    if (wanted.peek() !== tag) return;
    if (came) switchTo(tag);
    else [wanted.value, failed.value] = [undefined, true];
    if (tag === language()) onClose();
  }

  function close(): void {
    wanted.value = undefined;
    onClose();
  }

  return (
    <Dialog title={text.language} onClose={close}>
      {(failed.value || savingFailed.value) && <Alert>{failed.value ? app.loadFailed : app.savingFailed}</Alert>}
      <div class="languages" translate={false}>
        {LANGUAGES.map((tag) => (
          <Button
            key={tag}
            lang={tag}
            aria-pressed={tag === language()}
            busy={tag === wanted.value}
            onClick={() => choose(tag)}
          >
            {OWN_NAMES[tag]}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

/** A globe, so that someone who cannot read the page finds it. */
export function LanguageChoice(): JSX.Element {
  const open = useSignal(false);
  return (
    <>
      <Button look="language-choice" icon={GLOBE} opensDialog onClick={() => (open.value = true)}>
        <span>{text.language}</span> <b translate={false}>{OWN_NAMES[languageFor(language())!]}</b>
      </Button>
      {open.value && <LanguageDialog onClose={() => (open.value = false)} />}
    </>
  );
}
