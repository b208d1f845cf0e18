import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Game } from '../../../game/index.ts';
import { resultOf, type SentPicture } from '../../../game/sent/puzzle.ts';
import { formatSize, MIXES, type Mix, mixBoard, parseSize, type Size } from '../../../puzzle/index.ts';
import { formatTime } from '../../../scoring/index.ts';
import app from '../../../words/compiled/app.ts';
import outcome from '../../../words/compiled/outcome.ts';
import text from '../../../words/compiled/send.ts';
import sizes from '../../../words/compiled/sizes.ts';
import { BoardView, type Skin } from '../../board/board-view.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Select } from '../../ui/form.tsx';
import type { ChosenPicture } from '../choice.ts';
import { usePicture } from '../use-picture.ts';
import { LinkForm } from './link-form.tsx';
import { PhotoConsent } from './photo-consent.tsx';

export interface ShareSubject {
  readonly size: Size;
  /** A won game, whose board and result are sent. Without one, the sender has a new board mixed. */
  readonly game?: Game | undefined;
  readonly mix?: Mix;
  /** Missing for number tiles. */
  readonly picture?: ChosenPicture | undefined;
  /** The pieces carry their numbers too. */
  readonly numbered?: boolean;
}

const SIDES = [3, 4, 5, 6];
const NO_NUMBERS = new Set<number>();

/** A picture is cropped for one shape, so only a square has other sizes on offer. */
function sizesLike({ width, height }: Size): Size[] {
  if (width !== height) return [{ width, height }];
  return [...new Set([...SIDES, width])].sort((a, b) => a - b).map((side) => ({ width: side, height: side }));
}

interface SendingProps extends Pick<ShareSubject, 'size' | 'game' | 'mix'> {
  readonly picture: SentPicture | undefined;
  readonly skin: Skin | undefined;
}

function Sending({ size, game, mix: firstMix = 'full', picture, skin }: SendingProps): JSX.Element {
  const chosen = useSignal(formatSize(size));
  const mix = useSignal(firstMix);
  const result = useMemo(() => game && resultOf(game), [game]);
  const start = useMemo(
    () => game?.start ?? mixBoard(parseSize(chosen.value), mix.value, Math.random),
    [game, chosen.value, mix.value],
  );
  const top = useRef<HTMLDivElement>(null);
  // After the question about a photo, the button that had the focus has gone.
  useLayoutEffect(() => top.current!.closest('dialog[open]')?.querySelector('button')?.focus(), []);
  return (
    <>
      <div class="share-subject" ref={top}>
        <BoardView key={start} board={start} skin={skin} decorative />
        {result ? (
          <p>
            <span class="muted small">{text.withResult}</span>
            <b>{outcome.summary({ moves: result.moves, time: formatTime(result.timeMs, 2) })}</b>
          </p>
        ) : (
          <div>
            <label>
              <span>{app.boardSize}</span>
              <Select
                options={sizesLike(size).map(formatSize)}
                name={(each) => app.size(parseSize(each))}
                value={chosen.value}
                onChange={(each) => (chosen.value = each)}
              />
            </label>
            <label>
              <span>{sizes.mix}</span>
              <Select
                options={MIXES}
                name={(each) => sizes.mixes[each]}
                value={mix.value}
                onChange={(each) => (mix.value = each)}
              />
            </label>
          </div>
        )}
      </div>
      <LinkForm start={start} picture={picture} result={result} />
    </>
  );
}

/** Makes a puzzle into a link. An own photo is asked about first. */
export default function ShareDialog(props: ShareSubject & { readonly onClose: () => void }): JSX.Element {
  const { size, game, mix, picture, numbered = false, onClose } = props;
  const sent = useSignal<Omit<SentPicture, 'numbered'> | 'numbers' | undefined>(
    picture ? (picture.kind === 'photo' ? undefined : { id: picture.id }) : 'numbers',
  );
  const given = usePicture(picture, size);
  const asking = picture?.kind === 'photo' && !sent.value;
  const pictured = typeof sent.value === 'object' ? { ...sent.value, numbered } : undefined;
  return (
    <Dialog title={asking ? text.photo.title : text.title} onClose={onClose}>
      {asking ? (
        <PhotoConsent
          photo={picture}
          size={size}
          previewUrl={given.cut.value?.url}
          onSent={(uploaded) => (sent.value = uploaded)}
          onNumbers={() => (sent.value = 'numbers')}
        />
      ) : (
        <Sending
          size={size}
          game={game}
          mix={mix}
          picture={pictured}
          skin={pictured && given.skin && { url: given.skin.url, numbered: NO_NUMBERS }}
        />
      )}
    </Dialog>
  );
}
