import { expect, test } from 'vitest';
import { rankedWorld } from '../../../test/support/device.ts';
import { placingOf } from './placing.ts';

async function placing(player, { id, ...answer }) {
  const [time, moves] = await Promise.all(['time', 'moves'].map((by) => player.leaderboard({ size: '3x3', by })));
  const named = (await player.me()).name !== null;
  return placingOf({ attemptId: id, answer, named, tops: { time, moves } });
}

const play = async (player, ms, length = 0) => placing(player, await player.play({ ms, length }));

test('a player who is alone on the server is not called the world’s best', async () => {
  const { join } = await rankedWorld();
  expect((await play(await join(), 6900)).headline).toBe('unlisted');
  const ada = await join('Ada');
  expect([(await play(ada, 6900)).headline, (await play(ada, 5000)).headline]).toEqual(['listed', 'listed']);
});

test('an unnamed player’s slower game is no second record, and a record that falls is not claimed', async () => {
  const { join } = await rankedWorld();
  const [rival, unnamed] = [await join('Rival'), await join()];
  await rival.play({ ms: 20_000 });
  const record = await unnamed.play({ ms: 6900, length: 400 });
  expect((await placing(unnamed, record)).headline).toBe('topTime');
  expect(await play(unnamed, 9900, 500)).toEqual({ headline: 'wouldPlace', ranks: { time: 1, moves: 2 } });
  await rival.play({ ms: 5000 });
  expect(await placing(unnamed, record)).toEqual({ headline: 'unlisted', ranks: undefined });
});

test('a named player is told the place that the table shows, also when a stored answer has no standing', async () => {
  const { join } = await rankedWorld();
  const [rival, ada] = [await join('Rival'), await join('Ada')];
  await rival.play({ ms: 8000, length: 400 });
  const { standing, ...first } = await ada.play({ ms: 9000, length: 500 });
  expect(await placing(ada, first)).toEqual({ headline: 'placed', ranks: { time: 2, moves: 2 } });
  expect((await play(ada, 7000, 600)).headline).toBe('topTime');
  expect(await play(ada, 9500, 600)).toEqual({ headline: 'held', ranks: { time: 1, moves: 2 } });
  expect((await play(ada, 9500)).headline).toBe('topMoves');
});
