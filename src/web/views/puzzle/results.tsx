import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import type { SentPuzzle, SentResult } from '../../../game/sent/puzzle.ts';
import { formatTime } from '../../../scoring/index.ts';
import playback from '../../../words/compiled/playback.ts';
import send from '../../../words/compiled/send.ts';
import text from '../../../words/compiled/send-view.ts';
import { LinkForm } from '../../pictures/sending/link-form.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { SHARE_ICON } from '../../ui/more-icons.ts';
import { asTyped } from '../../ui/name.tsx';

export interface Rival {
  readonly label: JSX.Element | string;
  readonly result: SentResult;
}

/** By the figures as they are shown. A game with hints beats only another with hints. */
function isAhead(own: SentResult, other: SentResult | undefined, figure: (result: SentResult) => number): boolean {
  return other !== undefined && figure(own) < figure(other) && (other.hinted || !own.hinted);
}

function Figure({ ahead, children }: { ahead: boolean; children: string }): JSX.Element {
  return (
    <p class={ahead ? 'ahead' : undefined}>
      {children}
      {ahead && (
        <span role="img" aria-label={text.better}>
          <Icon icon="star" />
        </span>
      )}
    </p>
  );
}

interface ResultsProps {
  readonly greeting: string;
  readonly sender: string;
  readonly rivals: readonly Rival[];
  readonly replaysHref: string;
  /** The next step. */
  readonly children: ComponentChildren;
}

export function Results({ greeting, sender, rivals, replaysHref, children }: ResultsProps): JSX.Element {
  const replays = rivals.filter(({ result }) => result.recording).length;
  return (
    <>
      {greeting && (
        <figure class="greeting">
          <blockquote dir="auto" translate={false}>
            {greeting}
          </blockquote>
          {sender && <figcaption>{asTyped(sender)}</figcaption>}
        </figure>
      )}
      <ul class="card rivals" aria-label={text.results}>
        {rivals.map(({ label, result }, index) => {
          const other = rivals[1 - index]?.result;
          return (
            <li key={index}>
              <h2>{label}</h2>
              <Figure ahead={isAhead(result, other, ({ timeMs }) => Math.floor(timeMs / 10))}>
                {formatTime(result.timeMs, 2)}
              </Figure>
              <Figure ahead={isAhead(result, other, ({ moves }) => moves)}>
                {playback.moves({ count: result.moves })}
              </Figure>
              {result.hinted && <small class="muted">{text.hinted}</small>}
            </li>
          );
        })}
      </ul>
      <div class="sent-steps">
        {children}
        {replays > 0 && (
          <Button icon="play" href={replaysHref}>
            {text.watch({ count: replays })}
          </Button>
        )}
      </div>
      {replays < rivals.length && <p class="muted small">{text.noReplay}</p>}
    </>
  );
}

/** Makes the answer: the same puzzle, with both results. */
export function SendBack({ puzzle, result }: { puzzle: SentPuzzle; result: SentResult }): JSX.Element {
  const open = useSignal(false);
  return (
    <>
      <Button look="primary" icon={SHARE_ICON} opensDialog onClick={() => (open.value = true)}>
        {send.answerTitle}
      </Button>
      {open.value && (
        <Dialog title={send.answerTitle} onClose={() => (open.value = false)}>
          <LinkForm start={puzzle.start} picture={puzzle.picture} to={puzzle.from} result={result} />
        </Dialog>
      )}
    </>
  );
}
