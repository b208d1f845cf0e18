import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { MAX_PHOTOS_PER_PLAYER, type SentPhotos } from '../../../api/friends/index.ts';
import { describeRefusal } from '../../../api/friends/refusals.ts';
import pictures from '../../../words/compiled/pictures.ts';
import words from '../../../words/compiled/send-view.ts';
import { ownToken, reloadScores } from '../../net/ranking.ts';
import { WITHDRAWAL, withdrawPhoto } from '../../net/sent-photos.ts';
import { outbox } from '../../net/server.ts';
import type { Photo } from '../../pictures/photos/store.ts';
import { useThumbnail } from '../../pictures/photos/use-thumbnail.ts';
import { DAY_MS } from '../../pictures/sending/sent-photos.ts';
import { sentPhotos } from '../../store/kept/pictures.ts';
import { Alert } from '../../ui/alert.tsx';
import { ConfirmButton } from '../../ui/confirm.tsx';
import { Icon } from '../../ui/icon.tsx';
import { toast } from '../../ui/toast.tsx';
import type { Loaded } from '../../ui/use-loaded.ts';

function Thumbnail({ photo }: { photo: Photo }): JSX.Element {
  return <img src={useThumbnail(photo)} alt="" />;
}

interface SentListProps {
  readonly own: readonly Photo[];
  /** Loaded afresh whenever `sentPhotos` or `scoresChanged` changes. */
  readonly listed: Loaded<SentPhotos | undefined>;
}

/** The server's list, so that a photo sent from another of the player's devices can be withdrawn here too. */
export function SentList({ own, listed: { data, error } }: SentListProps): JSX.Element | null {
  const text = words.sent;
  const here = sentPhotos.value;
  const isLeaving = (id: string): boolean => outbox.waiting(WITHDRAWAL).some((item) => item.id === id);
  const sent = data?.photos ?? [];
  useLayoutEffect(() => outbox.listen(WITHDRAWAL, ({ state }) => state !== 'kept' && reloadScores()), []);

  async function withdraw(id: string): Promise<void> {
    await withdrawPhoto(id, ownToken.peek());
    sentPhotos.update(({ [id]: _withdrawn, ...others }) => others);
    // The button that had the focus is about to go.
    document.querySelector('main')?.focus({ preventScroll: true });
    toast(isLeaving(id) ? text.waiting : text.done);
  }

  if (sent.length === 0 && !(error && Object.keys(here).length > 0)) return null;
  return (
    <section class="card sent-list">
      <div class="row apart">
        <h2>{text.title}</h2>
        {data && <span class="muted small">{text.room({ count: sent.length, limit: MAX_PHOTOS_PER_PLAYER })}</span>}
      </div>
      <Alert remedy={{ label: pictures.tryAgain, run: reloadScores }}>{Boolean(error) && describeRefusal(error)}</Alert>
      <ul>
        {sent.map(({ id, expiresInMs }, index) => {
          const photo = own.find((each) => each.id === here[id]?.photo);
          const days = expiresInMs < DAY_MS ? 0 : Math.round(expiresInMs / DAY_MS);
          return (
            <li key={id}>
              {photo ? <Thumbnail photo={photo} /> : <Icon icon="picture" />}
              <p class="small">{isLeaving(id) ? text.waiting : text.left({ days })}</p>
              {!isLeaving(id) && (
                <ConfirmButton
                  look="small"
                  label={text.withdraw}
                  aria-label={text.withdrawOne({ place: index + 1 })}
                  ask={{ title: text.askTitle, warning: text.ask, onConfirm: () => withdraw(id) }}
                />
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
