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
import ways from '../../../words/compiled/send-ways.ts';
import sizes from '../../../words/compiled/sizes.ts';
import { BoardView } from '../../board/board-view.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Select } from '../../ui/form.tsx';
import type { ChosenPicture } from '../choice.ts';
import { usePicture } from '../use-picture.ts';
import { LinkForm } from './link-form.tsx';
import { SaveFile, Snippet } from './other-ways.tsx';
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

const WAYS = ['link', 'file', 'page'] as const;
const SIDES = [3, 4, 5, 6];
const NO_NUMBERS = new Set<number>();

/** A picture is cropped for one shape, so only a square has other sizes on offer. */
function sizesLike({ width, height }: Size): Size[] {
  if (width !== height) return [{ width, height }];
  return [...new Set([...SIDES, width])].sort((a, b) => a - b).map((side) => ({ width: side, height: side }));
}

interface SendingProps extends ShareSubject {
  readonly way: (typeof WAYS)[number];
  /** The picture as a link names it. */
  readonly linked: SentPicture | undefined;
}

function Sending({
  size,
  game,
  mix: firstMix = 'full',
  picture,
  numbered = false,
  way,
  linked,
}: SendingProps): JSX.Element {
  const chosen = useSignal(formatSize(size));
  const mix = useSignal(firstMix);
  const result = useMemo(() => (game && way === 'link' ? resultOf(game) : undefined), [game, way]);
  const start = useMemo(
    () => game?.start ?? mixBoard(parseSize(chosen.value), mix.value, Math.random),
    [game, chosen.value, mix.value],
  );
  const hasPhoto = picture?.kind === 'photo';
  // Cut for this very size, since that decides which pieces look alike and need their numbers.
  const { cut, progress, skin } = usePicture(picture, start);
  const url = picture && (way === 'file' || linked) ? skin?.url : undefined;
  const filed = cut.value && { url: cut.value.url, numbered: numbered ? ('all' as const) : cut.value.numbered };
  const framed =
    picture && !hasPhoto ? { id: picture.id, numbered: numbered || Boolean(cut.value?.numbered.size) } : undefined;
  const top = useRef<HTMLDivElement>(null);
  // After the question about a photo, the button that had the focus has gone.
  useLayoutEffect(() => {
    const dialog = top.current!.closest('dialog[open]');
    if (!dialog?.contains(document.activeElement)) dialog?.querySelector('button')?.focus();
  }, []);
  return (
    <>
      <div class={`share-subject by-${way}${game ? ' played' : ''}`} ref={top}>
        {way !== 'page' && (
          <BoardView key={start} board={start} skin={url ? { url, numbered: NO_NUMBERS } : undefined} decorative />
        )}
        {result && (
          <p>
            <span class="muted small">{text.withResult}</span>
            <b>{outcome.summary({ moves: result.moves, time: formatTime(result.timeMs, 2) })}</b>
          </p>
        )}
        {!game && (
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
      {way === 'page' ? (
        <Snippet start={start} picture={framed} hasPhoto={hasPhoto} />
      ) : (
        <LinkForm
          start={start}
          picture={linked}
          result={result}
          instead={
            way === 'file' &&
            ((signed) => <SaveFile {...signed} start={start} skin={filed} waiting={progress.value !== undefined} />)
          }
        />
      )}
    </>
  );
}

/** Makes a puzzle into a link, a file or a frame. An own photo is asked about before it goes into a link. */
export default function ShareDialog({
  onClose,
  ...subject
}: ShareSubject & { readonly onClose: () => void }): JSX.Element {
  const { size, picture, numbered = false } = subject;
  const way = useSignal<SendingProps['way']>('link');
  const sent = useSignal<Omit<SentPicture, 'numbered'> | 'numbers' | undefined>(
    picture ? (picture.kind === 'photo' ? undefined : { id: picture.id }) : 'numbers',
  );
  const asking = picture?.kind === 'photo' && !sent.value && way.value === 'link';
  return (
    <Dialog title={asking ? text.photo.title : text.title} onClose={onClose}>
      <Choice
        label={ways.way}
        hideLabel
        options={WAYS}
        name={(each) => ways.ways[each]}
        value={way.value}
        onChange={(each) => (way.value = each)}
      />
      {asking ? (
        <PhotoConsent
          photo={picture}
          size={size}
          onSent={(uploaded) => (sent.value = uploaded)}
          onNumbers={() => (sent.value = 'numbers')}
        />
      ) : (
        <Sending
          {...subject}
          way={way.value}
          linked={typeof sent.value === 'object' ? { ...sent.value, numbered } : undefined}
        />
      )}
    </Dialog>
  );
}
