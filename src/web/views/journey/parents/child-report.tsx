import type { JSX } from 'preact';
import { LESSONS } from '../../../../coach/index.ts';
import { lookAheadShown, riddleTogether, weeksOf } from '../../../../coach/journey/index.ts';
import { parseRiddle, startBoard } from '../../../../riddles/index.ts';
import { formatDate } from '../../../../words/catalogue.ts';
import learn from '../../../../words/compiled/learn.ts';
import text from '../../../../words/compiled/parents.ts';
import { BoardView } from '../../../board/board-view.tsx';
import { hrefOf } from '../../../platform/router.ts';
import { nameOf } from '../../../profile/names.ts';
import { sceneOf } from '../../../riddles/scene.tsx';
import { riddleTitle } from '../../../riddles/titles.ts';
import { album, pictureCount } from '../../../store/kept/album.ts';
import { journey, totalStars } from '../../../store/kept/journey.ts';
import { lessons } from '../../../store/kept/lessons.ts';
import { deletedPhotos } from '../../../store/kept/pictures.ts';
import { faceUrl, who } from '../../../store/kept/who.ts';
import { wordsOf } from '../lessons/lesson-words.ts';
import { travelled } from '../stops.ts';
import { puzzleStruggle, strugglesOf } from './advice.ts';

/** As many as a parent takes in at a glance. */
const MOST_SENTENCES = 3;
const LISTED_WEEKS = 12;
const LATEST_RIDDLES = 5;

function Struggles({ name }: { name: string }): JSX.Element {
  const latest = journey.value.riddles.slice(-LATEST_RIDDLES);
  const count = latest.filter(({ outcome }) => outcome === 'hard').length;
  const hard = puzzleStruggle(album.value);
  const said = [
    ...(count > 0 ? [text.riddlesHard({ name, count, latest: latest.length })] : []),
    ...(hard ? [text.puzzleHard({ ...hard, name })] : []),
    ...strugglesOf(lessons.value).map(({ kind, count, lesson }) =>
      text.stuck[kind]({ name, count, title: wordsOf(lesson).title }),
    ),
  ];
  return (
    <div>
      <h3>{text.stuckTitle}</h3>
      {(said.length > 0 ? said.slice(0, MOST_SENTENCES) : [text.notStuck({ name })]).map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </div>
  );
}

function Together(): JSX.Element {
  const shipped = riddleTogether(travelled());
  const riddle = parseRiddle(shipped.text);
  return (
    <div>
      <h3>{text.togetherTitle}</h3>
      <a class="together" href={hrefOf('riddle', { id: shipped.id, together: '1' })}>
        <BoardView key={shipped.id} decorative board={startBoard(riddle)} scene={sceneOf(riddle)} />
        {riddleTitle(shipped)}
      </a>
      <p>{text.together}</p>
    </div>
  );
}

function Weeks(): JSX.Element | null {
  const weeks = weeksOf(journey.value.riddles, new Date().setHours(24, 0, 0, 0)).slice(-LISTED_WEEKS);
  const deepest = Math.max(...weeks.map(({ lookAhead = 1 }) => lookAhead));
  if (weeks.length === 0) return null;
  return (
    <table class="table weeks">
      <thead>
        <tr>
          {text.columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeks.map(({ from, alone, tested, lookAhead }) => (
          <tr key={from}>
            <th scope="row">{formatDate(from, { day: 'numeric', month: 'short' })}</th>
            <td>{learn.doneOf({ done: alone, all: tested })}</td>
            <td>{lookAhead ? <b style={`width:${(100 * lookAhead) / deepest}%`}>{lookAhead}</b> : '–'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ChildReport(): JSX.Element {
  const name = nameOf(who.value);
  const depth = lookAheadShown(journey.value.riddles);
  const counts = {
    done: LESSONS.filter(({ id }) => id in lessons.value.levels).length,
    levels: LESSONS.length,
    stars: totalStars(lessons.value, journey.value),
    pictures: pictureCount(album.value, deletedPhotos.value),
  };
  return (
    <section class="card child-report">
      <header>
        <img src={faceUrl(who.value)} alt="" width="56" height="56" />
        <div>
          <h2>
            <bdi translate={!who.value.name}>{name}</bdi>
          </h2>
          <p class="muted">{text.summary(counts)}</p>
        </div>
      </header>
      <div class="advice">
        <div>
          <h3>{text.aloneTitle}</h3>
          <p>{depth ? text.shown({ name, depth }) : text.nothingAlone({ name })}</p>
        </div>
        <Struggles name={name} />
        <Together />
      </div>
      <Weeks />
    </section>
  );
}
