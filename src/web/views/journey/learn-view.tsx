import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LESSONS } from '../../../coach/index.ts';
import { InClass } from '../../classroom/in-class.tsx';
import type { Params } from '../../platform/router.ts';
import { LessonPlayer } from './lessons/lesson-player.tsx';
import { JourneyMap } from './map/journey-map.tsx';
import { ParentsPage } from './parents/parents-page.tsx';

export default function LearnView({ params }: { params: Params }): JSX.Element {
  const lesson = LESSONS.find(({ id }) => id === params.level);
  const page = lesson?.id ?? (params.page === 'parents' ? 'parents' : 'map');
  const cameFrom = useRef(page);

  useLayoutEffect(() => {
    if (cameFrom.current === page) return;
    cameFrom.current = page;
    scrollTo(0, 0);
    if (!lesson) document.querySelector('main')?.focus({ preventScroll: true });
  }, [page]);

  if (lesson) {
    return (
      <InClass key={`${lesson.id} ${params.class}`} kind="lesson" id={lesson.id} classId={params.class}>
        {(inClass) => <LessonPlayer lesson={lesson} inClass={inClass} />}
      </InClass>
    );
  }
  return page === 'parents' ? <ParentsPage /> : <JourneyMap />;
}
