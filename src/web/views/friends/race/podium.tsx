import type { JSX } from 'preact';
import type { Group, Race } from '../../../../api/friends/index.ts';
import { parseBoard } from '../../../../puzzle/index.ts';
import { formatNumber } from '../../../../words/catalogue.ts';
import text from '../../../../words/compiled/race.ts';
import { Comparison } from '../../../playback/verdict.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { Name } from '../../../ui/name.tsx';
import { CROWN } from '../icons.ts';
import { Avatar, peopleOf } from '../pieces.tsx';
import { scoreOf } from './lanes.tsx';
import { headline } from './news.ts';
import { resultOf } from './racers.ts';
import { ResultNote } from './status.tsx';
import { RaceTerms } from './track.tsx';
import './podium.css';

const STEPS = 3;

interface PodiumProps {
  readonly group: Group;
  readonly race: Race;
  /** Left out on a screen that everyone reads. */
  readonly you?: string | undefined;
}

export function Podium({ group, race, you }: PodiumProps): JSX.Element {
  const people = peopleOf(group.members);
  const own = you && resultOf(race, you);
  const placed = race.results.flatMap((result) =>
    people.filter(({ id }) => id === result.member).map((person) => ({ result, person })),
  );
  return (
    <section class="card stack results">
      <div class="results-head">
        <h2>{headline(race, you)}</h2>
        {own && own.rank > 1 && <p>{text.yourPlace(own)}</p>}
        <RaceTerms race={race} />
      </div>
      {placed.length > 0 && (
        <ol class="podium">
          {placed.slice(0, STEPS).map(({ result, person }) => (
            <li key={person.id} data-rank={result.rank}>
              <span class="visually-hidden">{text.place(result)} </span>
              {result.rank === 1 && <Icon icon={CROWN} />}
              <Avatar of={person} />
              <Name of={person} />{' '}
              <span class="step">
                <b aria-hidden="true">{formatNumber(result.rank)}</b>
                {scoreOf(race.by, result)}
              </span>
            </li>
          ))}
        </ol>
      )}
      {placed.length > STEPS && (
        <ol class="runners-up" start={STEPS + 1}>
          {placed.slice(STEPS).map(({ result, person }) => (
            <li key={person.id} class={person.id === you ? 'own' : undefined}>
              <b>{text.place(result)}</b> <Avatar of={person} /> <Name of={person} />{' '}
              <span>{scoreOf(race.by, result)}</span>
            </li>
          ))}
        </ol>
      )}
      {own && race.board && <Comparison start={parseBoard(race.board)} moves={own.moves} />}
      {you && <ResultNote race={race} />}
    </section>
  );
}
