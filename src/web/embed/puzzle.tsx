// A puzzle that stands alone: in another site's frame, or in a file. It keeps nothing.
import { useSignal } from '@preact/signals';
import { type ButtonHTMLAttributes, type ComponentChildren, type JSX, options, render } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Game, newGame, type Rules } from '../../game/index.ts';
import type { Board } from '../../puzzle/index.ts';
import text from '../../words/compiled/embed.ts';
import { isRightToLeft } from '../../words/languages.ts';
import { type Pack, translate } from '../../words/translation.ts';
import '../ui/theme.css';
import type { BoardLook } from '../board/board-view.tsx';
import { focusBoard } from '../board/focus.ts';
import { type LiveSession, liveSession } from '../live/session.ts';
import { SessionBoard } from '../live/session-board.tsx';
import { whenDrawing } from '../platform/drawing.ts';
import { survivePageTranslation } from '../platform/page-translation.ts';
import { Announcer, announce } from '../ui/announcer.tsx';
import './embed.css';

export interface PuzzleProps extends Pick<BoardLook, 'skin' | 'scene'> {
  /** The board for the first game, and for each after a win. */
  readonly deal: () => Board;
  readonly rules?: Rules;
  /** Said until the first move. */
  readonly task: string;
  /** Shown above the board, and below it after a win. */
  readonly heading?: string;
  readonly greeting?: string;
  readonly onWin?: (game: Game, timeMs: number) => void;
}

const PATHS = {
  picture: 'M3 5h18v14H3zM3 16l5-5 6 6 3-3 4 4M16 9h.01',
  undo: 'M8 4L3 9l5 5M3 9h11.5a5.5 5.5 0 0 1 0 11H10',
  reset: 'M20 4v5h-5M19.5 9A8 8 0 1 0 20 13',
};

interface ToolProps extends Pick<ButtonHTMLAttributes, 'onClick' | 'aria-pressed'> {
  readonly icon: keyof typeof PATHS;
  readonly label: string;
}

/** The site's own button would bring all its icons along. */
const Tool = ({ icon, label, ...button }: ToolProps): JSX.Element => (
  <button type="button" class="icon-button" title={label} aria-label={label} {...button}>
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[icon]} />
    </svg>
  </button>
);

function Status({ session, task }: { session: LiveSession; task: string }): JSX.Element {
  const { moves, status } = session.state.value;
  if (status === 'solved') return <b>{text.solved({ moves })}</b>;
  return <span>{moves > 0 ? text.moves({ moves }) : task}</span>;
}

export function Puzzle({ deal, rules, skin, scene, task, heading, greeting, onWin }: PuzzleProps): JSX.Element {
  function open(board: Board): LiveSession {
    const opened = liveSession(newGame(board), { ...rules, clock: 'first-move' });
    opened.listen(({ type }) => {
      if (type !== 'won') return;
      announce(`${text.solved(opened.game())} ${greeting ?? ''}`);
      onWin?.(opened.game(), opened.elapsedMs());
    });
    return opened;
  }

  const session = useSignal(useMemo(() => open(deal()), []));
  const peeking = useSignal(false);
  const won = session.value.status.value === 'solved';

  /** The keys go on working, in a screen reader too. */
  const thenPlay = (action: () => unknown) => (): void => {
    peeking.value = false;
    action();
    focusBoard({ focusVisible: false });
  };

  return (
    <>
      <h1 class={heading ? undefined : 'visually-hidden'}>{heading ?? text.title}</h1>
      <div class="room">
        <SessionBoard
          session={session}
          skin={skin}
          scene={scene}
          resting
          cover={
            peeking.value && <img class="whole" src={skin!.url} alt="" onPointerUp={() => (peeking.value = false)} />
          }
        />
      </div>
      {won && greeting && (
        <p class="greeting" dir="auto">
          {greeting}
        </p>
      )}
      <div class="bar">
        {skin && !won && (
          <Tool
            label={text.picture}
            aria-pressed={peeking.value}
            onClick={() => (peeking.value = !peeking.value)}
            icon="picture"
          />
        )}
        <Status session={session.value} task={task} />
        {!won && <Tool icon="undo" label={text.undo} onClick={thenPlay(() => session.value.act({ type: 'undo' }))} />}
        <Tool
          key="reset"
          icon="reset"
          label={won ? text.again : text.reset}
          onClick={thenPlay(() => (session.value = open(won ? deal() : session.value.game().start)))}
        />
      </div>
      <Announcer id="announcer" />
    </>
  );
}

export function speak(language: string, pack: Pack): void {
  translate(language, language, pack);
  Object.assign(document.documentElement, { lang: language, dir: isRightToLeft(language) ? 'rtl' : 'ltr' });
}

export function show(content: ComponentChildren): void {
  options.debounceRendering = whenDrawing;
  document.title = text.title;
  survivePageTranslation();
  render(content, document.querySelector('main')!);
}
