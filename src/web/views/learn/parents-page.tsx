import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import text from '../../../words/compiled/parents.ts';
import { announce } from '../../ui/announcer.tsx';
import { Icon } from '../../ui/icon.tsx';
import { ImportButton } from '../../ui/import-button.tsx';
import { downloadFile } from '../../ui/sharing.ts';
import { StorageNote } from '../../ui/storage-note.tsx';
import { BackToMap } from './back-to-map.tsx';
import { ChildReport } from './child-report.tsx';
import { family, importProfiles } from './profiles.ts';
import { readProgressFile, writeProgressFile } from './progress-file.ts';
import './parents.css';

function Transfer(): JSX.Element {
  const [outcome, setOutcome] = useState<{ good: boolean; said: string }>();

  async function take(file: File): Promise<void> {
    const read = await readProgressFile(file);
    const good = typeof read !== 'string';
    if (good) importProfiles(read);
    const said = good ? text.imported({ players: read.length }) : text.refused[read];
    setOutcome({ good, said });
    announce(said);
  }

  return (
    <section class="card stack">
      <h2>{text.transferTitle}</h2>
      <p>{text.privacy}</p>
      <StorageNote />
      <div class="row">
        <button
          type="button"
          class="button small"
          onClick={() =>
            downloadFile('shuffle-learn.json', writeProgressFile(family.value.profiles), 'application/json')
          }
        >
          <Icon icon="download" />
          {text.export}
        </button>
        <ImportButton label={text.import} onFile={take} />
      </div>
      {outcome && <p class={outcome.good ? 'notice good' : 'notice error'}>{outcome.said}</p>}
    </section>
  );
}

export function ParentsPage(): JSX.Element {
  return (
    <div class="parents stack">
      <div class="row">
        <BackToMap />
        <h1>{text.title}</h1>
      </div>
      {family.value.profiles.map((profile) => (
        <ChildReport key={profile.id} profile={profile} />
      ))}
      <section class="card stack">
        <h2>{text.aboutTitle}</h2>
        {text.about.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </section>
      <Transfer />
    </div>
  );
}
