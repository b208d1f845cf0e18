import { describe, expect, test } from 'vitest';
import { offline, rankedWorld, silent } from '../../../test/support/device.ts';
import { MAX_TIME_MS } from '../../scoring/index.ts';

const states = ({ deliveries }) => deliveries.map(({ state }) => state);
const answering =
  (status, body, headers = {}) =>
  async () => ({
    status,
    headers,
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });

/** The request arrives, and its answer does not. */
const deaf = (world) => (request) => world.serve(request).then(offline);

describe('a start', () => {
  test('ranks with 650 ms of delay: a first one, and one just after a win', async () => {
    const world = await rankedWorld();
    const phone = world.device();
    phone.network = (request) => world.sleep(650).then(() => world.serve(request));
    const [first] = await Promise.all([phone.start(), world.pass(1400)]);
    expect(phone.requests).toHaveLength(1);
    const [, next] = await Promise.all([phone.win(first), phone.start(), world.pass(1400)]);
    expect([first.ticket.token, next.ticket.token]).toEqual(Array(2).fill(phone.storage.player.value.token));
    expect(states(phone)).toEqual(['ranked']);
  });

  test('gives up on a slow server, and keeps the player that comes late', async () => {
    const world = await rankedWorld();
    const phone = world.device();
    phone.network = (request) => world.sleep(2000).then(() => world.serve(request));
    const [deal] = await Promise.all([phone.start(), world.pass(2000)]);
    expect(deal).toEqual({ whyPractice: 'slow' });
    expect(phone.storage.player.value).toMatchObject({ name: null });
  });

  test('takes no answer that a Shuffle server would not give', async () => {
    const world = await rankedWorld();
    const [fresh, known] = [world.device(), world.device()];
    await known.start();
    const player = known.storage.player.value;
    const boards = ['2 1 3/4 5 6/7 8 0', '1 2 3/4 5 6/7 8 0', '1 2/0 3', 'hello', 7];
    const attempts = boards.map((board) => ({ id: 'a', board, ranked: true, day: null }));
    const answers = [
      offline,
      ...['<h1>Sign in</h1>', '', 'null', {}].map((body) => answering(200, body)),
      ...attempts.map((attempt) => answering(201, { ...attempt, token: 't', attempt })),
      answering(401, { error: { code: 401, message: 'Sign in' } }),
    ];
    for (const network of answers) {
      for (const phone of [fresh, known]) {
        phone.network = network;
        expect(await phone.start()).toEqual({ whyPractice: 'unreachable' });
      }
    }
    expect([fresh.storage.player.value, known.storage.player.value]).toEqual([null, player]);
  });

  test('leaves the game before it ranked, in two tabs that begin at once as one player', async () => {
    const world = await rankedWorld();
    const tab = world.device();
    const deals = await Promise.all([tab.start(), world.device(tab.storage).start()]);
    for (const deal of deals) {
      expect(deal.ticket.token).toBe(tab.storage.player.value.token);
      await tab.win(deal);
    }
    expect(states(tab)).toEqual(['ranked', 'ranked']);
  });

  test('makes a new player in place of one that was erased elsewhere, whose ticket no longer ranks', async () => {
    const world = await rankedWorld();
    const phone = world.device();
    const { ticket: old } = await phone.start();
    await world.clientOf(old.token).erase();
    const { ticket } = await phone.start();
    await world.pass(500);
    expect([await phone.ranked.ageOf(old), await phone.ranked.ageOf(ticket)]).toEqual([null, 500]);
    expect(phone.storage.player.value.token).toBe(ticket.token);
    phone.network = offline;
    expect(await phone.ranked.ageOf(ticket)).toBeUndefined();
  });
});

describe('a daily start whose answer is lost', () => {
  async function lostStart() {
    const world = await rankedWorld();
    const phone = world.device();
    await phone.start();
    phone.network = deaf(world);
    expect(await phone.start({ daily: true })).toEqual({ whyPractice: 'unreachable' });
    return { world, reloaded: world.device(phone.storage) };
  }

  test('is still the ranked try after a reload, but only until it has been seen', async () => {
    const { reloaded } = await lostStart();
    expect(reloaded.ranked.lostDailyStart()).toBe(true);
    const deal = await reloaded.start({ daily: true });
    expect(deal.ticket.daily).toBe('2030-01-09');
    expect(await reloaded.start({ daily: true })).toEqual({ board: deal.board, whyPractice: 'daily-used' });
    await reloaded.win(deal);
    expect(await reloaded.account.asVisitor((client) => client.daily())).toMatchObject({ streak: 1 });
  });

  test.each([-2, 2])('is still the ranked try when the device’s date moves by %i days', async (days) => {
    const { reloaded } = await lostStart();
    reloaded.clockErrorMs = days * 86_400_000;
    expect((await reloaded.start({ daily: true })).ticket.daily).toBe('2030-01-09');
  });

  test('is not called ranked once it has run out', async () => {
    const { world, reloaded } = await lostStart();
    world.clock.now += MAX_TIME_MS + 5000;
    expect(await reloaded.start({ daily: true })).toMatchObject({ whyPractice: 'daily-used' });
  });

  test('does not stand in for the next day’s board', async () => {
    const { world, reloaded } = await lostStart();
    world.clock.now += 13 * 3_600_000;
    expect((await reloaded.start({ daily: true })).ticket.daily).toBe('2030-01-10');
  });
});

describe('a result that is not answered', () => {
  async function keptWin(network = offline) {
    const world = await rankedWorld();
    const phone = world.device();
    const deal = await phone.start();
    phone.network = network;
    void phone.win(deal, 5000);
    await world.pass(0);
    return { world, phone, deal };
  }

  test.each([
    ['offline', offline, 1000],
    ['behind a sign-in page', answering(200, { ok: true }), 1000],
    ['behind a failing gateway', answering(502, { error: { code: 'BadGateway', message: '' } }), 1000],
    ['on a silent line', silent, 4000],
  ])('%s, it arrives soon after the server is back', async (_, network, withinMs) => {
    const { world, phone } = await keptWin(network);
    await world.pass(60_100);
    expect(new Set(states(phone))).toEqual(new Set(['kept']));
    phone.network = world.serve;
    await world.pass(withinMs);
    expect(phone.deliveries.at(-1)).toMatchObject({ state: 'ranked', late: true });
    expect(phone.storage.outbox.value).toEqual([]);
  });

  test('it goes at once when anything else is answered', async () => {
    const { world, phone } = await keptWin();
    phone.network = world.serve;
    await phone.account.asVisitor((client) => client.daily());
    await world.pass(0);
    expect(phone.deliveries.at(-1)).toMatchObject({ state: 'ranked', late: false });
  });

  test('it is heard once, however many tries a slow line carries', async () => {
    const { world, phone } = await keptWin();
    phone.network = (request) => world.sleep(6000).then(() => world.serve(request));
    await world.pass(20_000);
    expect(phone.requests.filter((request) => request.endsWith('finish')).length).toBeGreaterThan(2);
    expect(states(phone).slice(states(phone).indexOf('ranked'))).toEqual(['ranked']);
  });

  test('it rests for as long as the server asks', async () => {
    const limited = { error: { code: 'rate-limited', message: '', values: { seconds: 20 } } };
    const { world, phone } = await keptWin(answering(429, limited, { 'retry-after': '20' }));
    phone.network = world.serve;
    await world.pass(19_000);
    expect(phone.requests).toHaveLength(2);
    await world.pass(2000);
    expect(states(phone).at(-1)).toBe('ranked');
  });

  test('it holds up ranked starts only while it could rank itself', async () => {
    const { world, phone } = await keptWin();
    phone.network = (request) => (request.url.endsWith('finish') ? offline() : world.serve(request));
    expect(await phone.start()).toEqual({ whyPractice: 'result-waiting' });
    world.clock.now += MAX_TIME_MS + 5000;
    expect(await phone.start()).toHaveProperty('ticket');

    const reloaded = world.device(phone.storage);
    await reloaded.outbox.send();
    expect(reloaded.deliveries).toMatchObject([{ error: { code: 'too-slow', values: { minutes: 100 } } }]);
    expect(phone.storage.outbox.value).toEqual([]);
  });
});

describe('switching player', () => {
  async function twoPlayers() {
    const world = await rankedWorld();
    const phone = world.device();
    await phone.win(await phone.start(), 5000);
    await phone.account.rename('Old');
    const ada = await world.join('Ada');
    await ada.play({ ms: 9000 });
    const next = await world.anyone.redeemDeviceCode((await ada.createDeviceCode()).code);
    const table = async () =>
      (await world.anyone.leaderboard({ size: '3x3' })).entries.map(({ name, timeMs }) => `${name} ${timeMs}`);
    return { world, phone, next, table };
  }

  test.each([
    ['merge', ['Ada 5000']],
    ['erase', ['Ada 9000']],
    ['leave', ['Old 5000', 'Ada 9000']],
  ])('can %s the old one', async (parting, expected) => {
    const { phone, next, table } = await twoPlayers();
    await phone.account.switchTo(next, parting);
    expect(await table()).toEqual(expected);
    expect(phone.storage.player.value).toEqual(next);
  });

  test('a game begun before is finished by the player who began it', async () => {
    const { phone, next, table } = await twoPlayers();
    const deal = await phone.start();
    await phone.account.switchTo(next, 'leave');
    await phone.win(deal, 4000);
    expect(await table()).toEqual(['Old 4000', 'Ada 9000']);
  });

  test('erasing after a merge whose answer was lost erases nobody', async () => {
    const { world, phone, next, table } = await twoPlayers();
    phone.network = (request) => (request.url.endsWith('merge') ? deaf(world) : world.serve)(request);
    await expect(phone.account.switchTo(next, 'merge')).rejects.toMatchObject({ code: 'unreachable' });
    await phone.account.switchTo(next, 'erase');
    expect(await table()).toEqual(['Ada 5000']);
  });

  test('a sign-in page’s 200 is not taken for an erasure', async () => {
    const { phone } = await twoPlayers();
    phone.network = answering(200, {});
    await expect(phone.account.erase()).rejects.toMatchObject({ code: 'unreachable' });
    expect(phone.storage.player.value.name).toBe('Old');
  });
});
