import type { JSX } from 'preact';
import type { Group } from '../../../../api/friends/index.ts';
import { formatNumber } from '../../../../words/catalogue.ts';
import text from '../../../../words/compiled/race.ts';
import { Name } from '../../../ui/name.tsx';
import { Avatar, peopleOf } from '../pieces.tsx';

interface RunningTableProps {
  readonly group: Group;
  readonly you?: string | undefined;
  readonly most?: number;
}

/** The points of all the group's races. After the first, it would only repeat the podium. */
export function RunningTable({ group, you, most }: RunningTableProps): JSX.Element | null {
  const people = peopleOf(group.members);
  if (group.table.length === 0 || group.race?.number === 1) return null;
  return (
    <section class="card running-table">
      <h2>{text.table}</h2>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">{text.rank}</span>
            </th>
            <th scope="col">{text.player}</th>
            <th scope="col" class="number">
              {text.tableWins}
            </th>
            <th scope="col" class="number">
              {text.points}
            </th>
          </tr>
        </thead>
        <tbody>
          {group.table.slice(0, most).map(({ member, rank, wins, points }) => {
            const person = people.find(({ id }) => id === member);
            return (
              person && (
                <tr key={member} class={member === you ? 'own' : undefined}>
                  <td>{formatNumber(rank)}</td>
                  <th scope="row">
                    <span>
                      <Avatar of={person} />
                      <Name of={person} />
                    </span>
                  </th>
                  <td class="number">{formatNumber(wins)}</td>
                  <td class="number">
                    <b>{formatNumber(points)}</b>
                  </td>
                </tr>
              )
            );
          })}
        </tbody>
      </table>
      <p class="muted small">{text.pointsNote}</p>
    </section>
  );
}
