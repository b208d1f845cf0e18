import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messages } from '../../i18n/messages/index.ts';
import type { ChosenPicture } from '../choice.ts';
import { BUNDLED_FOLDER, type Listed, listPictures } from './catalogue.ts';
import { PictureCard } from './picture-card.tsx';
import { useLoaded } from './use-loaded.ts';

const text = messages.pictures;

interface CatalogueShelfProps {
  readonly category: string | undefined;
  readonly onPick: (picture: ChosenPicture) => void;
}

/** Give it a new key with each category. */
export function CatalogueShelf({ category, onPick }: CatalogueShelfProps): JSX.Element {
  const list = useRef<HTMLUListElement>(null);
  const [earlier, setEarlier] = useState<readonly Listed[]>([]);
  const shown = useLoaded(async () => {
    const { entries, total } = await listPictures(category, earlier.length);
    return { entries: [...earlier, ...entries], total };
  }, [earlier]);

  useLayoutEffect(() => {
    // A keyboard user carries on at the first of the new pictures.
    if (earlier.length > 0) list.current?.querySelectorAll('button')[earlier.length]?.focus();
  }, [shown]);

  if (typeof shown !== 'object' || shown.total === 0) {
    return (
      <p class="picture-none muted" role="status">
        {shown === 'failed' ? text.unreachable : shown ? text.empty : text.loading}
      </p>
    );
  }
  return (
    <>
      <ul class="picture-grid" ref={list}>
        {shown.entries.map((entry) => (
          <PictureCard key={entry.picture.id} {...entry} title={entry.picture.title} onPick={onPick} />
        ))}
      </ul>
      {shown.entries.length < shown.total && (
        <button type="button" class="button" onClick={() => setEarlier(shown.entries)}>
          {text.more}
        </button>
      )}
      <p class="muted small">
        {text.artwork}{' '}
        <a href={`${BUNDLED_FOLDER}NOTICE.txt`} target="_blank" rel="noopener">
          {text.licence}
        </a>
      </p>
    </>
  );
}
