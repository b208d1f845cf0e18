import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Group } from '../../../api/friends/index.ts';
import app from '../../../words/compiled/app.ts';
import refusals from '../../../words/compiled/refusals.ts';
import text from '../../../words/compiled/term.ts';
import { navigate, type Params } from '../../platform/router.ts';
import { Choice } from '../../ui/choice.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Name } from '../../ui/name.tsx';
import { ProblemPage } from '../../ui/problem-page.tsx';
import { ChildrenPage } from './children-page.tsx';
import { LessonPage } from './lesson-page.tsx';
import { SetsPage } from './sets-page.tsx';
import { useDesk } from './use-desk.ts';
import './teacher.css';

const PrintPage = lazy(() => import('../paper/print-page.tsx'));
const ReportPage = lazy(() => import('./report-page.tsx'));
const Projector = lazy(() => import('./projector.tsx'));

const PAGES = { lesson: LessonPage, sets: SetsPage, children: ChildrenPage, report: ReportPage };
const PAGE_NAMES = Object.keys(PAGES) as (keyof typeof PAGES)[];

/** `page` is one of the four, `print` asks for paper, and `project` names a set to show large. */
export default function TeacherPage({ group, params }: { group: Group; params: Params }): JSX.Element | null {
  const { desk, isGone, isUnreachable } = useDesk(group, params);
  useLayoutEffect(() => scrollTo(0, 0), [params.page, params.print, params.project]);
  if (isGone) return <ProblemPage title={app.views.class} problem={refusals['unknown-group']} />;
  if (!desk) return isUnreachable ? <ProblemPage title={app.views.class} problem={refusals.unreachable} /> : null;
  if (params.print) return <PrintPage desk={desk} params={params} />;
  if (params.project) return <Projector desk={desk} params={params} />;

  const page = PAGE_NAMES.find((name) => name === params.page) ?? 'lesson';
  const Page = PAGES[page];
  return (
    <div class="teacher stack">
      <div class="row apart">
        <h1>
          <Name of={desk.group} />
        </h1>
        <Choice
          hideLabel
          label={app.views.class}
          options={PAGE_NAMES}
          name={(name) => text.pages[name]}
          value={page}
          onChange={(name) => navigate('class', { id: group.id, page: name }, { replace: true })}
        />
      </div>
      <Page desk={desk} />
    </div>
  );
}
