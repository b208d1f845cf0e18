import type { JSX } from 'preact';
import text from '../../../../words/compiled/parents.ts';
import { playersOpen } from '../../../profile/players-open.ts';
import { seats } from '../../../store/kept/classes.ts';
import { Button } from '../../../ui/button.tsx';
import { PERSON } from '../../../ui/more-icons.ts';
import { StorageNote } from '../../../ui/storage-note.tsx';
import { BackToMap } from '../back-to-map.tsx';
import { ChildReport } from './child-report.tsx';
import './parents.css';

export function ParentsPage(): JSX.Element {
  return (
    <div class="parents stack">
      <div class="row">
        <BackToMap />
        <h1>{text.title}</h1>
      </div>
      <ChildReport />
      <section class="card stack">
        <h2>{text.aboutTitle}</h2>
        {text.about.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        {Object.keys(seats.value).length > 0 && <p>{text.inClass}</p>}
        <StorageNote />
        <div class="row">
          <Button look="small" icon={PERSON} opensDialog onClick={() => (playersOpen.value = true)}>
            {text.players}
          </Button>
        </div>
      </section>
    </div>
  );
}
