import { STILL_HERE } from '../../../lambda/phone/live/protocol';
import { findPartner, start, viewOf } from '../../support/convergence';
import { startLiveSite, type LiveSite } from '../../support/live';

let site: LiveSite;
let now = Date.now();
beforeAll(async () => void (site = await startLiveSite(() => now)));
// Whoever the last test left waiting has long gone.
beforeEach(() => void (now += 3_600_000));
afterAll(() => site.close());

async function match() {
  const { body } = await site.phones.send('POST', '/api/matches', { body: { game: 'convergence' } });
  return site.phones.phone(body.code, body.token);
}

async function strangers(more = {}) {
  const [first, second] = [await match(), await match()];
  return { first, second, leaver: await site.watch(first, more), stayer: await site.watch(second, more) };
}

test('a partner whose page closes is away at once, keeps the seat, and is back on reconnecting', async () => {
  const { first, leaver, stayer } = await strangers();
  await leaver.close();
  expect((await stayer.next()).view).toMatchObject({ away: [0], over: false });
  now += 20_000;
  const back = await site.watch(first);
  expect((await stayer.next()).view).not.toHaveProperty('away');
  expect(back.first.view).toMatchObject({ side: 0, over: false });
  expect(await back.unread()).toEqual([]);
});

test('a partner who stops pinging is away, though no socket has closed', async () => {
  const { stayer } = await strangers({ pings: true });
  now += 13_000;
  stayer.send({ action: 'ping' });
  await stayer.next();
  expect((await stayer.next()).view.away).toEqual([0]);
});

test('nobody is away who has a second socket, only shows another seat, or falls back to polling', async () => {
  const { first, second, leaver } = await strangers();
  const spare = await site.watch(first);
  await leaver.close();
  await spare.close(STILL_HERE);
  expect(await second.view()).not.toHaveProperty('away');
  await (await site.watch(first)).close();
  expect(await second.view()).toHaveProperty('away');
  await first.view();
  expect(await second.view()).not.toHaveProperty('away');
});

describe('a newcomer is not paired with someone', () => {
  test.each([true, false])('whose socket has closed (reported: %s)', async (reported) => {
    const waiter = await match();
    site.gateway.limits.reportsDisconnects = reported;
    const socket = await site.watch(waiter);
    site.gateway.limits.reportsDisconnects = true;
    await socket.close();
    expect((await match()).code).not.toBe(waiter.code);
    expect(await waiter.view()).toMatchObject({ ending: 'lapsed' });
  });

  test('who polled each second, and stopped 15 seconds ago', async () => {
    const waiter = await match();
    for (let polls = 0; polls < 10; polls++) await waiter.view().then(() => (now += 1000));
    now += 15_000;
    expect((await match()).code).not.toBe(waiter.code);
  });
});

test('a place in the queue outlasts a glance at another app, and five silent minutes on an open socket', async () => {
  const waiter = await match();
  await (await site.watch(waiter)).close();
  now += 20_000;
  const socket = await site.watch(waiter);
  now += 300_000;
  expect((await match()).code).toBe(waiter.code);
  expect((await socket.next()).view.players[1]).not.toBeNull();
});

describe('an Echo', () => {
  const OTHER_GAME = 'start a game with four slots and six colors by voice';

  test.each([[[OTHER_GAME]], [['main menu', OTHER_GAME]]])("leaves a stranger's game by %j", async (said) => {
    const echo = site.simulator.echo(said.join());
    const phone = await match();
    await findPartner(echo);
    for (const text of said) {
      expect((await phone.view()).over).toBe(false);
      await echo.say(text);
    }
    expect(await phone.view()).toMatchObject({ over: true, ending: 'left' });
  });

  test("is away from a friend's game while it plays another", async () => {
    const echo = site.simulator.echo('friend');
    const friend = await site.phones.sit(viewOf(await start(echo, 'with a friend')).room!);
    await echo.say(OTHER_GAME);
    expect(await friend.view()).toMatchObject({ over: false, away: [0] });
    await echo.say('play convergence');
    expect(await friend.view()).not.toHaveProperty('away');
  });

  test('is offered a new partner once a phone has been away for half a minute', async () => {
    const echo = site.simulator.echo('stood up');
    const socket = await site.watch(await match());
    await findPartner(echo);
    await socket.close();
    expect((await echo.say('plastic')).speech).not.toMatch(/has left/);
    now += 31_000;
    expect((await echo.say('yes')).speech).toBe('Your partner has left. Shall I look for a new partner?');
  });
});

test("a win stays in both friends' views after one of them plays again", async () => {
  const { code } = await site.phones.open('convergence');
  const friends = [await site.phones.sit(code), await site.phones.sit(code)] as const;
  for (const friend of friends) await friend.move({ type: 'word', word: 'garbage' });
  await friends[0].move({ type: 'fresh-start' });
  expect((await friends[1].view()).latest).toBe('Last game: you converged on garbage, in one round.');
});
