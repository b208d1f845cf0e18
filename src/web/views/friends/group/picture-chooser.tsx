import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import button from '../../../../words/compiled/picture-button.ts';
import pictures from '../../../../words/compiled/pictures.ts';
import type { Shelf } from '../../../pictures/choice.ts';
import type { Listed } from '../../../pictures/gallery/bundled.ts';
import { categoryOf, listCategories } from '../../../pictures/gallery/catalogue.ts';
import { CatalogueShelf } from '../../../pictures/gallery/catalogue-shelf.tsx';
import { categoryLabel } from '../../../pictures/labels.tsx';
import { Button } from '../../../ui/button.tsx';
import { Choice } from '../../../ui/choice.tsx';
import { closeThen, Dialog } from '../../../ui/dialog.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import '../../../pictures/gallery/gallery.css';

interface PictureChooserProps {
  /** A picture's id, or none for numbers. */
  readonly current: string | undefined;
  readonly onPick: (picture: Listed | null) => void;
  readonly onClose: () => void;
}

/** The gallery without one's own photos, which the others could not see. */
export default function PictureChooser({ current, onPick, onClose }: PictureChooserProps): JSX.Element {
  const shelf = useSignal<Shelf>('all');
  const categories = useLoaded('', listCategories).data?.map((name): Shelf => `category:${name}`) ?? [];
  const pick = (picture: Listed | null): void => closeThen(() => onPick(picture));
  return (
    <Dialog title={button.title} onClose={onClose} wide>
      <Button icon="tiles" aria-pressed={!current} onClick={() => pick(null)}>
        {pictures.displays.numbers}
      </Button>
      <div class="picture-shelves">
        <Choice<Shelf>
          label={pictures.category}
          hideLabel
          options={['all', ...categories]}
          name={(each) => (each === 'all' ? pictures.all : categoryLabel(categoryOf(each)!))}
          value={shelf.value}
          onChange={(chosen) => (shelf.value = chosen)}
        />
      </div>
      <CatalogueShelf
        key={shelf.value}
        shelf={shelf.value}
        current={current}
        onPick={(picture) => pick(picture as Listed)}
      />
    </Dialog>
  );
}
