import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Display } from '../../../api/index.ts';
import type { Size } from '../../../puzzle/index.ts';
import photos from '../../../words/compiled/photos.ts';
import button from '../../../words/compiled/picture-button.ts';
import text from '../../../words/compiled/pictures.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { type ChosenPicture, choice, choose, display, givenUp, type Shelf } from '../choice.ts';
import { categoryLabel } from '../labels.tsx';
import { Cropper } from '../photos/cropper.tsx';
import { PhotoButtons } from '../photos/photo-buttons.tsx';
import { PhotoShelf } from '../photos/photo-shelf.tsx';
import { useDraft } from '../photos/use-draft.ts';
import { ShareButton } from '../sending/share-button.tsx';
import { shownPicture } from '../shown.ts';
import { categoryOf, listCategories } from './catalogue.ts';
import { CatalogueShelf } from './catalogue-shelf.tsx';
import { changePicture, followShelf, showDisplay, showPicture } from './change.ts';
import './gallery.css';

const MODES: readonly Display[] = ['numbers', 'picture', 'both'];
const DIE = { path: 'M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01' };

interface PictureDialogProps {
  readonly size: Size;
  /** A file that was dropped or pasted. */
  readonly offered: File | undefined;
  readonly onClose: () => void;
}

function shelfLabel(shelf: Shelf): ComponentChildren {
  if (shelf === 'all') return text.all;
  return shelf === 'photos' ? text.myPhotos : categoryLabel(categoryOf(shelf)!);
}

function ShelfChoice({ onChange }: { onChange: () => void }): JSX.Element {
  const { shelf } = choice.value;
  const categories = useLoaded('categories', listCategories).data?.map((name): Shelf => `category:${name}`) ?? [];
  // The chosen category stays on offer when it has been emptied, so that it can say so.
  const shelves = [...new Set<Shelf>(['all', 'photos', ...categories, shelf])];
  return (
    <div class="picture-shelves">
      <Choice
        label={text.category}
        hideLabel
        options={shelves}
        name={shelfLabel}
        value={shelf}
        onChange={(option) => {
          choose({ shelf: option, shelfIsNewer: true });
          onChange();
        }}
      />
    </div>
  );
}

export default function PictureDialog({ size, offered, onClose }: PictureDialogProps): JSX.Element {
  const { shelf } = choice.value;
  const problem = useSignal<string | undefined>(undefined);
  const { draft, opening, openFile, reopen, discard } = useDraft(problem);

  const notice = problem.value ?? (givenUp.value ? button.unavailable : undefined);

  useLayoutEffect(() => {
    if (offered) openFile(offered);
  }, [offered]);

  useLayoutEffect(() => {
    // No game was being played with a picture, so a newly chosen shelf need not wait for Start.
    if (choice.value.display === 'numbers') return () => void (display.peek() !== 'numbers' && followShelf());
  }, []);

  function pick(picture: ChosenPicture): void {
    showPicture(picture);
    onClose();
  }

  /** The cropper closes first, so that each dialog hands the focus back to where it came from. */
  function pickCropped(photo: ChosenPicture): void {
    discard();
    setTimeout(() => pick(photo));
  }

  async function change(): Promise<void> {
    problem.value = await changePicture();
    if (!problem.value) onClose();
  }

  return (
    <>
      <Dialog title={button.title} onClose={onClose} wide>
        <div class="picture-modes">
          <Choice
            label={text.display}
            hideLabel
            options={MODES}
            name={(mode) => text.displays[mode]}
            value={display.value}
            onChange={showDisplay}
          />
        </div>
        <div class="picture-actions">
          <Button icon={DIE} onClick={change}>
            {button.change}
          </Button>
          <PhotoButtons onFile={openFile} />
          <ShareButton size={size} {...shownPicture()} />
          <p class="muted small" role="status">
            {opening ? photos.opening : photos.note}
          </p>
        </div>
        {notice && (
          <p
            key={notice}
            class="notice error"
            role="alert"
            ref={(element) => element?.scrollIntoView({ block: 'nearest' })}
          >
            {notice}
          </p>
        )}
        <ShelfChoice onChange={() => (problem.value = undefined)} />
        {shelf === 'photos' ? (
          <PhotoShelf onPick={pick} onCrop={reopen} onProblem={(message) => (problem.value = message)} />
        ) : (
          <CatalogueShelf key={shelf} shelf={shelf} current={shownPicture().picture?.id} onPick={pick} />
        )}
      </Dialog>
      {draft && <Cropper key={draft.bitmap} draft={draft} size={size} onDone={pickCropped} onCancel={discard} />}
    </>
  );
}
