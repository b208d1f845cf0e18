// A pasted link with several solves stays in the address as `link`, since it packs them more tightly than ours would.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { recordingParams } from '../../game/link.ts';
import { isRefusal, type Replays, readReplays } from '../../reading/index.ts';
import { formatTime } from '../../scoring/index.ts';
import text from '../../words/compiled/playback.ts';
import { navigate, route } from '../platform/router.ts';
import { IconButton } from '../ui/button.tsx';
import { Select } from '../ui/form.tsx';
import { ProblemPage } from '../ui/problem-page.tsx';
import type { LinkedGame, LinkedProps } from './linked-game.ts';

function read(link: string): Replays | string {
  try {
    return readReplays(link) ?? text.solves.none;
  } catch (error) {
    if (isRefusal(error)) return error.message;
    throw error;
  }
}

function Picker({ replays: { kind, solves }, shown }: { replays: Replays; shown: number }): JSX.Element {
  function show(number: number): void {
    const { view, params } = route.peek();
    navigate(view, { link: params.link, solve: String(number) }, { replace: true });
  }
  function nameOf(number: number): string {
    const { recording, timeMs } = solves[number - 1]!;
    const solve = { ...recording.start, number, total: solves.length };
    return timeMs === undefined
      ? text.solves.untimed(solve)
      : text.solves.timed({ ...solve, time: formatTime(timeMs, 3) });
  }
  return (
    <div class="solve-picker">
      <IconButton icon="back" label={text.solves.previous} disabled={shown === 1} onClick={() => show(shown - 1)} />
      <Select
        aria-label={text.solves.label({ kind })}
        options={solves.map((_, index) => index + 1)}
        name={nameOf}
        value={shown}
        onChange={show}
      />
      <IconButton
        icon="next"
        label={text.solves.next}
        disabled={shown === solves.length}
        onClick={() => show(shown + 1)}
      />
    </div>
  );
}

export default function LinkedSolves({ params: { link = '', solve }, View }: LinkedProps): JSX.Element {
  const replays = useMemo(() => read(link), [link]);
  const shown = typeof replays !== 'string' && replays.solves[Number(solve) - 1] ? Number(solve) : 1;
  const game = useMemo((): LinkedGame | string => {
    if (typeof replays === 'string') return replays;
    const { recording, timed } = replays.solves[shown - 1]!;
    return {
      recording,
      timed,
      pictured: false,
      params: { link, solve: String(shown) },
      shared: recordingParams(timed ? recording : { ...recording, times: undefined }),
      picker: replays.solves.length > 1 && <Picker replays={replays} shown={shown} />,
    };
  }, [replays, shown]);
  return typeof game === 'string' ? <ProblemPage title={text.cannotOpen} problem={game} /> : <View {...game} />;
}
