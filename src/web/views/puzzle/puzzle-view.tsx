import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { readCode } from '../../../game/sent/code.ts';
import links from '../../../words/compiled/links.ts';
import playback from '../../../words/compiled/playback.ts';
import text from '../../../words/compiled/send-view.ts';
import type { Params } from '../../platform/router.ts';
import { lazy } from '../../ui/lazy.tsx';
import { ProblemPage } from '../../ui/problem-page.tsx';
import { Received } from './received.tsx';

const Compose = lazy(() => import('./compose.tsx'));

/** A puzzle that came as the link `p`, or without one, the place to send one from. */
export default function PuzzleView({ params: { p: code, show } }: { params: Params }): JSX.Element {
  const reading = useMemo(() => (code === undefined ? undefined : readCode(code)), [code]);
  if (!reading) return <Compose />;
  if ('puzzle' in reading) return <Received key={reading.id} {...reading} code={code!} show={show} />;
  const { fault } = reading;
  return <ProblemPage title={playback.cannotOpen} problem={fault === 'newer' ? links.newerLink : text.link[fault]} />;
}
