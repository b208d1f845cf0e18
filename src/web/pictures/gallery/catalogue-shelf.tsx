import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import text from '../../../words/compiled/pictures.ts';
import { Button } from '../../ui/button.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import type { ChosenPicture, Shelf } from '../choice.ts';
import { titleLabel } from '../labels.tsx';
import { BUNDLED_FOLDER, type Listed } from './bundled.ts';
import { listPictures } from './catalogue.ts';
import { PictureCard } from './picture-card.tsx';

interface CatalogueShelfProps {
  readonly shelf: Shelf;
  /** The id of the picture to tick. */
  readonly current?: string | null | undefined;
  readonly onPick: (picture: ChosenPicture) => void;
}

/** Give it a new key with each shelf. */
export function CatalogueShelf({ shelf, current, onPick }: CatalogueShelfProps): JSX.Element {
  const list = useRef<HTMLUListElement>(null);
  const [earlier, setEarlier] = useState<readonly Listed[]>([]);
  async function loadPage(): Promise<{ entries: Listed[]; total: number }> {
    const { entries, total } = await listPictures(shelf, earlier.length);
    return { entries: [...earlier, ...entries], total };
  }
  const { data, error } = useLoaded(shelf, loadPage, earlier);
  const { entries = [], total = 0 } = data ?? {};

  useLayoutEffect(() => {
    // A keyboard user carries on at the first of the new pictures.
    if (earlier.length > 0) list.current?.querySelectorAll('button')[earlier.length]?.focus();
  }, [data]);

  return (
    <>
      {total > 0 && (
        <ul class="picture-grid" ref={list}>
          {entries.map((picture) => (
            <PictureCard
              key={picture.id}
              picture={picture}
              title={titleLabel(picture)}
              thumbnailUrl={picture.thumbnailUrl}
              current={picture.id === current}
              onPick={onPick}
            />
          ))}
        </ul>
      )}
      {(total === 0 || Boolean(error)) && (
        <p class={total ? 'notice error' : 'picture-none muted'} role={total ? 'alert' : 'status'}>
          {error ? text.unreachable : data ? text.empty : text.loading}
        </p>
      )}
      {(entries.length < total || Boolean(error)) && (
        <Button onClick={() => setEarlier([...entries])}>{error ? text.tryAgain : text.more}</Button>
      )}
      {total > 0 && (
        <p class="muted small">
          {text.artwork}{' '}
          <a href={`${BUNDLED_FOLDER}NOTICE.txt`} target="_blank" rel="noopener">
            {text.licence}
          </a>
        </p>
      )}
    </>
  );
}
