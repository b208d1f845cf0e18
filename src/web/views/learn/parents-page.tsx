import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LESSONS } from '../../../coach/index.ts';
import { messages } from '../../i18n/messages/index.ts';
import { announce } from '../../ui/announcer.tsx';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { ImportButton } from '../../ui/import-button.tsx';
import { downloadFile } from '../../ui/sharing.ts';
import { BackToMap } from './back-to-map.tsx';
import { Mascot } from './mascot.tsx';
import { ParChart } from './par-chart.tsx';
import { nameOf } from './profile-dialog.tsx';
import { family, importProfiles, removeProfile } from './profiles.ts';
import { levelsDone, masteryOf, type Profile, totalStars } from './progress.ts';
import { readProgressFile, writeProgressFile } from './progress-file.ts';
import './parents.css';

const text = messages.learn.parents;
const SKILLS = [...new Set(LESSONS.map(({ skill }) => skill))];

function ChildReport({ profile }: { profile: Profile }): JSX.Element {
  const [removing, setRemoving] = useState(false);
  const name = nameOf(profile);
  return (
    <section class="card child-report">
      <header>
        <Mascot colour={profile.colour} />
        <div>
          <h2>{name}</h2>
          <p class="muted">{text.summary(levelsDone(profile), LESSONS.length, totalStars(profile))}</p>
        </div>
        <IconButton icon="trash" label={text.remove(name)} onClick={() => setRemoving(true)} />
      </header>
      <div class="stack">
        <h3>{text.skillsTitle}</h3>
        <ul class="skills">
          {SKILLS.map((skill) => {
            const { stage, unaided, levels } = masteryOf(profile, skill);
            return (
              <li key={skill}>
                {text.skills[skill]}
                <span class={`badge ${stage}`}>
                  {stage === 'learning' ? text.learning(unaided, levels) : text[stage]}
                </span>
              </li>
            );
          })}
        </ul>
      </div>
      <div class="stack">
        <h3>{text.chartTitle}</h3>
        <ParChart results={profile.results} />
      </div>
      {removing && (
        <ConfirmDialog
          danger
          title={text.remove(name)}
          confirm={text.removeConfirm}
          onConfirm={() => removeProfile(profile.id)}
          onClose={() => setRemoving(false)}
        >
          {text.removeWarning}
        </ConfirmDialog>
      )}
    </section>
  );
}

function Transfer(): JSX.Element {
  const [outcome, setOutcome] = useState<{ good: boolean; said: string }>();

  async function take(file: File): Promise<void> {
    const read = await readProgressFile(file);
    const good = typeof read !== 'string';
    if (good) importProfiles(read);
    const said = good ? text.imported(read.length) : text.refused[read];
    setOutcome({ good, said });
    announce(said);
  }

  return (
    <section class="card stack">
      <h2>{text.transferTitle}</h2>
      <p>{text.privacy}</p>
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
