// The whole answer as the tiles to slide, for somebody whose hands are on a real puzzle.
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Board } from '../../../puzzle/index.ts';
import common from '../../../words/compiled/playback.ts';
import text from '../../../words/compiled/solve-view.ts';
import { useReadAloud } from '../../hints/read-aloud.tsx';
import { bestVoice } from '../../hints/voices.ts';
import type { Playback } from '../../playback/playback.ts';
import { showBoard } from '../../playback/walkthrough.tsx';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { useWakeLock } from '../../ui/wake-lock.ts';
import { groupsOf, type PushGroup } from './pushes.ts';
import type { GuideStep } from './search.ts';
import './strip.css';

/** The speeds of the playback at which each number can be said in full. */
const PACES = { slow: 0.25, steady: 0.5, brisk: 1 };
const PACE_NAMES = ['slow', 'steady', 'brisk'] as const;
const PRINTER = { path: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z' };

interface GroupProps {
  readonly playback: Playback;
  readonly group: PushGroup;
  /** Keeps the next tile in sight. */
  readonly follows: boolean;
}

function Group({ playback, group, follows }: GroupProps): JSX.Element {
  const { pushes, sentence, from, to } = group;
  // Of what may be thousands of groups, a move draws only its own again.
  const made = useMemo(() => computed(() => Math.max(from - 1, Math.min(to, playback.index.value))), [group]).value;
  const next = useRef<HTMLLIElement>(null);
  const isCurrent = made >= from && made < to;
  useEffect(() => {
    if (follows && isCurrent) next.current?.scrollIntoView({ block: 'nearest' });
  }, [follows, made]);
  const go = (): void => {
    playback.seek(from);
    showBoard();
  };
  return (
    <li>
      {sentence && (
        <button type="button" class="strip-step" aria-current={isCurrent} onClick={go}>
          {sentence}
        </button>
      )}
      <ol class="strip-tiles" translate={false}>
        {pushes.map((push) => {
          const isNext = made >= push.from && made < push.to;
          return (
            <li key={push.from} ref={isNext ? next : null} class={made >= push.to ? 'made' : ''} aria-current={isNext}>
              {push.tile}
            </li>
          );
        })}
      </ol>
    </li>
  );
}

function Speaker({ playback, groups }: { playback: Playback; groups: readonly PushGroup[] }): null {
  const pushes = useMemo(() => groups.flatMap((group) => group.pushes), [groups]);
  const index = playback.index.value;
  const at = pushes.findIndex(({ to }) => to > index);
  // A line is read only when it changes, and the same tile may be slid twice running.
  useReadAloud([at < 0 ? common.solved : `${pushes[at]!.tile}${' '.repeat(at % 2)}`], true);
  return null;
}

function PrintedBoard({ board }: { board: Board }): JSX.Element {
  return (
    <div class="strip-start" style={{ '--columns': board.width }} dir="ltr" translate={false}>
      {board.tiles.map((tile) => (
        <span key={tile}>{tile || ''}</span>
      ))}
    </div>
  );
}

interface StripProps {
  readonly playback: Playback;
  readonly steps: readonly GuideStep[] | undefined;
  readonly bySlides: boolean;
}

export function Strip({ playback, steps, bySlides }: StripProps): JSX.Element {
  const { recording, speed } = playback;
  const groups = useMemo(() => groupsOf(recording, steps, bySlides), [playback, steps]);
  const isAtEnd = useMemo(() => computed(() => !playback.next.value), [playback]).value;
  const [wantsVoice, setWantsVoice] = useState(false);
  const isReading = wantsVoice && playback.playing.value && speed.value <= PACES.brisk;
  useWakeLock(playback.playing.value);

  function toggleReading(): void {
    setWantsVoice(!isReading);
    if (isReading) playback.pause();
    else {
      if (speed.value > PACES.brisk) speed.value = PACES.steady;
      playback.play();
    }
  }

  return (
    <section class="card strip printed">
      <h2>{text.strip.title}</h2>
      <p class="muted small">{text.strip.how({ bySlides })}</p>
      <div class="row strip-actions">
        {bestVoice() && (
          <Button look="small" icon={isReading ? 'pause' : 'sound'} aria-pressed={isReading} onClick={toggleReading}>
            {text.strip.readAloud}
          </Button>
        )}
        <Button look="small" icon={PRINTER} onClick={() => print()}>
          {text.strip.print}
        </Button>
        {bestVoice() && (
          <Choice
            label={text.strip.pace}
            hideLabel
            options={PACE_NAMES}
            name={(pace) => text.strip.paces[pace]}
            value={PACE_NAMES.find((pace) => PACES[pace] === speed.value)}
            onChange={(pace) => (speed.value = PACES[pace])}
          />
        )}
      </div>
      {(isReading || (wantsVoice && isAtEnd)) && <Speaker playback={playback} groups={groups} />}
      <PrintedBoard board={recording.start} />
      <ol class="strip-groups">
        {groups.map((group) => (
          <Group key={group.from} playback={playback} group={group} follows={isReading} />
        ))}
      </ol>
    </section>
  );
}
