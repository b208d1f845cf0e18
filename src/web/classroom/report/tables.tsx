import type { JSX } from 'preact';
import { type Pupil, taskKey } from '../../../api/friends/index.ts';
import { formatList, formatNumber } from '../../../words/catalogue.ts';
import teacher from '../../../words/compiled/class-teacher.ts';
import words from '../../../words/compiled/term.ts';
import unit from '../../../words/compiled/unit.ts';
import { asTyped, Name } from '../../ui/name.tsx';
import { inGroupsOf } from '../in-groups.ts';
import { titleOf } from '../task-look.tsx';
import { Mark } from '../teacher/grid.tsx';
import type { Desk } from '../teacher/use-desk.ts';
import { IDEAS } from '../unit/unit.ts';
import { nameOfSet, OUTCOMES, type Result, resultsOf, tally } from './results.ts';
import './report.css';

/** As many as fit across a page. */
const COLUMNS = 6;

interface Topic {
  readonly title: string;
  readonly results: readonly Result[];
}

const hasResults = ({ results }: Topic): boolean => results.length > 0;

const byIdea = (results: readonly Result[]): Topic[] =>
  IDEAS.map((idea) => ({ title: unit[idea].title, results: results.filter((each) => each.idea === idea) })).filter(
    hasResults,
  );

const bySet = ({ term }: Desk, results: readonly Result[]): Topic[] =>
  term.sets
    .map((set) => ({ title: nameOfSet(set), results: results.filter((each) => each.set === set) }))
    .filter(hasResults);

/** The three counts, over a bar whose parts differ in pattern too, for black and white. */
function Tally({ results }: { results: readonly Result[] }): JSX.Element | null {
  if (results.length === 0) return null;
  const counts = tally(results);
  const label = formatList(OUTCOMES.map((outcome, at) => `${teacher.states[outcome]} ${formatNumber(counts[at]!)}`));
  return (
    <span class="tally" role="img" aria-label={label} title={label}>
      {OUTCOMES.map(
        (outcome, at) =>
          counts[at]! > 0 && (
            <span key={outcome} class={outcome} style={`flex-grow:${counts[at]}`}>
              {formatNumber(counts[at]!)}
            </span>
          ),
      )}
    </span>
  );
}

export const TallyKey = (): JSX.Element => (
  <p class="tally key">
    {OUTCOMES.map((outcome) => (
      <span key={outcome} class={outcome}>
        {teacher.states[outcome]}
      </span>
    ))}
  </p>
);

interface TableProps {
  readonly title: string;
  readonly topics: readonly Topic[];
  readonly pupils: readonly Pupil[];
  readonly hrefOf?: ((pupil: Pupil) => string) | undefined;
}

function ClassTable({ title, topics, pupils, hrefOf }: TableProps): JSX.Element {
  return (
    <table class="report">
      <thead>
        <tr>
          <th scope="col">{title}</th>
          {topics.map((topic, at) => (
            <th key={at} scope="col">
              {asTyped(topic.title)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[undefined, ...pupils].map((pupil) => (
          <tr key={pupil?.id}>
            <th scope="row">
              {!pupil ? (
                <b>{words.sets.everyone}</b>
              ) : hrefOf ? (
                <a href={hrefOf(pupil)}>{asTyped(pupil.name)}</a>
              ) : (
                <Name of={pupil} />
              )}
            </th>
            {topics.map(({ results }, at) => (
              <td key={at}>
                <Tally results={results.filter((each) => !pupil || each.pupil === pupil)} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One table by idea, and as many by set as it takes. */
export function classTables(desk: Desk, hrefOf?: TableProps['hrefOf']): JSX.Element[] {
  const { pupils } = desk.grid;
  const results = resultsOf(desk.term, pupils);
  const pages = inGroupsOf(COLUMNS, bySet(desk, results)).map((topics) => ({ title: words.report.set, topics }));
  return [...pages, { title: words.report.idea, topics: byIdea(results) }].map((page, at) => (
    <ClassTable key={at} {...page} pupils={pupils} hrefOf={hrefOf} />
  ));
}

export function ChildReport({ desk, pupil }: { desk: Desk; pupil: Pupil }): JSX.Element {
  const results = resultsOf(desk.term, [pupil]);
  return (
    <>
      <TallyKey />
      <table class="report">
        <tbody>
          {byIdea(results).map((topic) => (
            <tr key={topic.title}>
              <th scope="row">{topic.title}</th>
              <td>
                <Tally results={topic.results} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="own-sets">
        {bySet(desk, results).map((topic, at) => (
          <section key={at}>
            <h3>{asTyped(topic.title)}</h3>
            {topic.results.map(({ task, outcome }) => (
              <p key={taskKey(task)}>
                <Mark state={outcome} />
                <span>
                  {titleOf(task)} <small>{teacher.states[outcome]}</small>
                </span>
              </p>
            ))}
          </section>
        ))}
      </div>
    </>
  );
}
