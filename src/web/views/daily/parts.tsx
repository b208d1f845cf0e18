// The three puzzles of a day.
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { DAILY_SIZE, type Daily } from '../../../api/index.ts';
import { parseSize, seededRandom, solvedBoard } from '../../../puzzle/index.ts';
import { startBoard } from '../../../riddles/index.ts';
import { drawRankedBoard } from '../../../scoring/index.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/daily.ts';
import standings from '../../../words/compiled/standings.ts';
import { BoardView } from '../../board/board-view.tsx';
import { keptDaily } from '../../current/left-games.ts';
import { goBack, practise, startGame, starting } from '../../current/store.ts';
import { ranked, type WhyPractice } from '../../net/ranking.ts';
import { pictureOfDay } from '../../pictures/gallery/of-the-day.ts';
import { hrefOf, navigate } from '../../platform/router.ts';
import { riddleOfDay } from '../../riddles/of-the-day.ts';
import { sceneOf } from '../../riddles/scene.tsx';
import { days, PARTS, type Part } from '../../store/kept/days.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button, type ButtonProps } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { resultText } from './results.ts';

const SIZE = parseSize(DAILY_SIZE);

interface CardProps {
  readonly day: string;
  readonly part: Part;
  readonly title: string;
  readonly preview: ComponentChildren;
  readonly note?: string | false | undefined;
  readonly action: ButtonProps;
}

/** Only the first puzzle still to do has a bright button. */
function Card({ day, part, title, preview, note, action }: CardProps): JSX.Element {
  const result = days.value[day]?.[part];
  const isNext = part === PARTS.find((each) => !days.value[day]?.[each]);
  return (
    <section class={`card part ${part}-part`}>
      <div class="preview">
        {preview}
        {result && <Icon icon="check" />}
      </div>
      <div>
        <h2 id={`${part}-title`}>{title}</h2>
        {result && <p class="result">{resultText(result)}</p>}
        {note && <p class="muted small">{note}</p>}
        <Button look={isNext ? 'small primary' : 'small'} aria-describedby={`${part}-title`} {...action} />
      </div>
    </section>
  );
}

export function PictureCard({ day }: { day: string }): JSX.Element {
  const picture = useLoaded(day, () => pictureOfDay(day)).data;
  const action = { href: hrefOf('album', { picture: 'today', day }), children: app.views.play };
  const preview = picture && <img src={picture.thumbnailUrl} alt="" />;
  return <Card day={day} part="picture" title={text.picture} preview={preview} action={action} />;
}

export function RiddleCard({ day }: { day: string }): JSX.Element {
  const riddle = useLoaded(day, () => riddleOfDay(day)).data?.riddle;
  const preview = useMemo(
    () => riddle && <BoardView board={startBoard(riddle)} scene={sceneOf(riddle)} decorative />,
    [riddle],
  );
  const action = { href: hrefOf('riddle', { day }), children: app.views.play };
  return <Card day={day} part="riddle" title={app.views.riddle} preview={preview} action={action} />;
}

function reasonFor(why: WhyPractice): string {
  const reasons: Partial<Record<WhyPractice, string>> = text.failed;
  return reasons[why] ?? standings.unreachable;
}

interface BoardCardProps {
  readonly day: string;
  /** What the server says of this day, if it is the server's present one. Otherwise the date gives an unranked board. */
  readonly daily: Daily | undefined;
  readonly isAsking: boolean;
}

export function BoardCard({ day, daily, isAsking }: BoardCardProps): JSX.Element {
  const refusal = useSignal<WhyPractice | undefined>(undefined);

  async function playRanked(): Promise<void> {
    refusal.value = undefined;
    if (await startGame({ day, onRefused: (why) => (refusal.value = why) })) navigate('play');
  }

  function playUnranked(): void {
    practise(drawRankedBoard(DAILY_SIZE, seededRandom(`board ${day}`)), day);
    navigate('play');
  }

  function offer(): Pick<CardProps, 'note' | 'action'> {
    const kept = keptDaily(day);
    if (kept) return { action: { href: hrefOf('play'), onClick: () => goBack(kept), children: text.carryOn } };
    if (isAsking) return { action: { busy: true, children: app.views.play } };
    if (!daily) return { note: text.unranked, action: { onClick: playUnranked, children: app.views.play } };
    const lost = !daily.result && ranked.lostDailyStart();
    const used = daily.attempted && !lost;
    return {
      note: !daily.result && (used ? text.used : lost && !starting.value ? text.lost : text.rules),
      action: { busy: starting.value, onClick: playRanked, children: used ? text.again : text.play },
    };
  }

  const preview = <BoardView board={solvedBoard(SIZE)} decorative />;
  return (
    <>
      <Card day={day} part="board" title={app.size(SIZE)} preview={preview} {...offer()} />
      {refusal.value && <Alert>{reasonFor(refusal.value)}</Alert>}
    </>
  );
}
