import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { formatRiddle, isEveryoneHome, parseRiddle, RIDDLES, RiddleError } from '../../../riddles/index.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/riddle.ts';
import { InClass } from '../../classroom/in-class.tsx';
import { isDay } from '../../platform/day.ts';
import { navigate, type Params } from '../../platform/router.ts';
import { riddleOfDay } from '../../riddles/of-the-day.ts';
import { ProblemPage } from '../../ui/problem-page.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { BackToMap } from './back-to-map.tsx';
import { addressOfNextRiddle } from './riddles/next-riddle.ts';
import { RiddlePlayer } from './riddles/riddle-player.tsx';
import type { Chosen } from './riddles/riddle-run.ts';

const Problem = ({ problem }: { problem: string }): JSX.Element => (
  <ProblemPage title={app.views.riddle} problem={problem}>
    <BackToMap />
  </ProblemPage>
);

/** The riddle that an address names, or why there is none. */
function choose({ id, r, together }: Params): Chosen | string {
  const written = r ?? RIDDLES.find((each) => each.id === id)?.text;
  if (written === undefined) return text.unknown;
  try {
    const riddle = parseRiddle(written);
    const plain = formatRiddle(riddle);
    const shipped = RIDDLES.find((each) => each.text === plain);
    return isEveryoneHome(riddle)
      ? text.alreadyHome
      : { riddle, shipped, key: shipped?.id ?? plain, together: Boolean(together) };
  } catch (error) {
    if (error instanceof RiddleError) return error.message;
    throw error;
  }
}

/** The address comes to name the riddle itself, so that a reload or a win does not turn it into another. */
function NextRiddle(): JSX.Element | null {
  const { data, error } = useLoaded('next', addressOfNextRiddle);
  useLayoutEffect(() => {
    if (data) navigate('riddle', data, { replace: true });
  }, [data]);
  return error ? <Problem problem={app.loadFailed} /> : null;
}

function RiddleOfDay({ day }: { day: string }): JSX.Element | null {
  const { data, error } = useLoaded(day, () => riddleOfDay(day));
  if (error) return <Problem problem={app.loadFailed} />;
  return data ? <RiddlePlayer chosen={{ riddle: data.riddle, key: formatRiddle(data.riddle), day }} /> : null;
}

/** `id` names a shipped riddle, `r` is the text of any, and `day` a date. With none, it is the one that suits the child. */
export default function RiddleView({ params }: { params: Params }): JSX.Element {
  const chosen = useMemo(() => choose(params), [params]);
  if (params.day && isDay(params.day)) return <RiddleOfDay key={params.day} day={params.day} />;
  if (params.day === undefined && params.id === undefined && params.r === undefined) return <NextRiddle />;
  if (typeof chosen === 'string') return <Problem problem={chosen} />;
  return (
    <InClass key={`${chosen.key} ${params.class}`} kind="riddle" id={chosen.key} classId={params.class}>
      {(inClass) => <RiddlePlayer chosen={chosen} inClass={inClass} />}
    </InClass>
  );
}
