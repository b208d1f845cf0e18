import { type ReadonlySignal, useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Race } from '../../../../api/friends/index.ts';
import { newGame } from '../../../../game/index.ts';
import { parseBoard, parseSize, solvedBoard } from '../../../../puzzle/index.ts';
import { formatTime } from '../../../../scoring/index.ts';
import { formatNumber } from '../../../../words/catalogue.ts';
import app from '../../../../words/compiled/app.ts';
import text from '../../../../words/compiled/race.ts';
import { celebrate } from '../../../board/celebrate.ts';
import { bringUpBoard } from '../../../board/focus.ts';
import { GameClock } from '../../../live/game-clock.tsx';
import { LiveBoard } from '../../../live/live-board.tsx';
import { type LiveSession, liveSession } from '../../../live/session.ts';
import type { LiveGroup } from '../../../net/live-group.ts';
import type { Cutting } from '../../../pictures/cutting/cut.ts';
import FinishedPicture from '../../../pictures/finished-picture.tsx';
import { usePicture } from '../../../pictures/use-picture.ts';
import { announce } from '../../../ui/announcer.tsx';
import { useShortcuts } from '../../../ui/shortcuts.ts';
import { Counter } from '../../../ui/stats.tsx';
import { BackLink } from '../group/bar.tsx';
import { Countdown } from './countdown.tsx';
import { EndButton, GiveUpButton } from './ending.tsx';
import { Lanes } from './lanes.tsx';
import { countAhead, racersOf } from './racers.ts';
import { runRace } from './run.ts';
import { RaceStatus } from './status.tsx';
import './race.css';

const LANES_BESIDE_BOARD = 4;

interface StageProps {
  readonly live: LiveGroup;
  readonly race: Race;
}

function Figures({ session, race }: { session: ReadonlySignal<LiveSession>; race: Race }): JSX.Element {
  const moves = useComputed(() => formatNumber(session.value.state.value.moves));
  const running = race.board !== null && session.value.status.value === 'playing';
  return (
    <dl class="stats">
      {race.by === 'time' && <GameClock read={() => formatTime(session.peek().elapsedMs())} running={running} />}
      <Counter label={app.moves} text={moves} />
    </dl>
  );
}

function sayAhead(live: LiveGroup, race: Race): void {
  const snapshot = live.snapshot.peek()!;
  const racers = racersOf(snapshot, race, live.progress.peek());
  const own = racers.find(({ member }) => member === snapshot.group.you);
  if (own) announce(text.ahead({ count: countAhead(racers, own) }));
}

function OwnRace({ live, race, picture }: StageProps & { picture?: Cutting }): JSX.Element {
  const size = parseSize(race.size);
  const [blank] = useState(() => liveSession(newGame(solvedBoard(size)), { clock: 'never' }));
  const session = useSignal(blank);
  const shown = session.value;
  const solved = shown.status.value === 'solved';
  const { group } = live.snapshot.value!;

  useLayoutEffect(() => {
    bringUpBoard();
    return race.board ? runRace(live, race.id, parseBoard(race.board), session) : undefined;
  }, [race.board]);
  useLayoutEffect(
    () =>
      shown.listen(({ type }) => {
        if (type !== 'won') return;
        celebrate();
        announce(text.solved);
      }),
    [shown],
  );

  useShortcuts([{ key: 'o', label: text.sayRacers, run: () => sayAhead(live, race) }]);

  // Until the picture has come the tiles show numbers, so that a slow line costs no time.
  const skin = picture?.cut.value;
  const movesKey = { label: app.moves, run: () => announce(text.yourMoves(session.peek().game())) };
  // Made once, so that no news of the others draws the board again.
  const board = useMemo(
    () => (
      <LiveBoard
        session={session}
        skin={skin}
        progressKey={race.by === 'moves' ? movesKey : undefined}
        cover={shown === blank && <Countdown live={live} race={race} />}
      />
    ),
    [skin, shown === blank],
  );
  return (
    <div class="stage race whole-screen">
      <div class="race-bar">
        <h1 class="visually-hidden">{text.number(race)}</h1>
        <BackLink group={group} />
        <Figures session={session} race={race} />
        {picture && <FinishedPicture size={size} given={picture} />}
      </div>
      <div class="stage-board">{board}</div>
      <div class="race-side">
        <RaceStatus live={live} race={race} session={shown} />
        <Lanes live={live} most={LANES_BESIDE_BOARD} you={group.you} />
        {solved ? <EndButton live={live} race={race} /> : race.board && <GiveUpButton race={race} />}
      </div>
    </div>
  );
}

function PictureRace(props: StageProps): JSX.Element {
  const { picture, size } = props.race;
  const cutting = usePicture({ ...picture!, kind: 'catalogue', url: `.${picture!.url}` }, parseSize(size));
  return <OwnRace {...props} picture={cutting} />;
}

/** One's own race, from the countdown to the finish. Give it a new key with each race. */
export function Stage(props: StageProps): JSX.Element {
  // The operator may remove the picture in mid-race, and the board must not start afresh for that.
  const [picture] = useState(props.race.picture);
  return picture ? <PictureRace {...props} race={{ ...props.race, picture }} /> : <OwnRace {...props} />;
}
