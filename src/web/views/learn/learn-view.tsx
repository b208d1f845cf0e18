import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LESSONS } from '../../../coach/index.ts';
import { InClass } from '../../classroom/in-class.tsx';
import type { Params } from '../../platform/router.ts';
import { LessonPlayer } from './lesson-player.tsx';
import { LevelMap } from './level-map.tsx';
import { ParentsPage } from './parents-page.tsx';
import './learn.css';

export default function LearnView({ params }: { params: Params }): JSX.Element {
  const lesson = LESSONS.find(({ id }) => id === params.level);
  const page = lesson?.id ?? (params.page === 'parents' ? 'parents' : 'map');
  const cameFrom = useRef(page);

  // Back from a level, the map opens at that level; every other page opens at its top.
  useLayoutEffect(() => {
    if (cameFrom.current === page) return;
    const left = document.querySelector<HTMLElement>(`[data-level="${cameFrom.current}"]`);
    cameFrom.current = page;
    if (left) left.scrollIntoView({ block: 'center' });
    else scrollTo(0, 0);
    if (!lesson) (left ?? document.querySelector('main'))?.focus({ preventScroll: true });
  }, [page]);

  if (lesson) {
    return (
      <InClass key={`${lesson.id} ${params.class}`} kind="lesson" id={lesson.id} classId={params.class}>
        {(inClass) => <LessonPlayer lesson={lesson} inClass={inClass} />}
      </InClass>
    );
  }
  return page === 'parents' ? <ParentsPage /> : <LevelMap />;
}
