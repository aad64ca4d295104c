import { BROADCAST_MS } from '../../../lambda/phone/live/push';
import { createLiveHandlers } from '../../../lambda/phone/live/sockets';
import { WrongCodes } from '../../../lambda/phone/wrong-codes';
import { watchersOf } from '../../../lambda/play/watchers';
import { SOCKET } from '../../../lambda/store/kinds';
import { startLiveSite, type LiveSite } from '../../support/live';
import { noDeadline } from '../../support/table';

let site: LiveSite;
beforeAll(async () => void (site = await startLiveSite()));
afterEach(() => jest.restoreAllMocks());
afterAll(() => site.close());

const watching = (code: string) => watchersOf({ ...site.simulator.services, signal: noDeadline }, code);

async function codeWords() {
  const host = await site.phones.open('code-words', { first: 'red' });
  const master = await site.phones.sit(host.code, { team: 'red', role: 'master' });
  const guesser = await site.phones.sit(host.code, { team: 'red', role: 'guesser' });
  return { host, master, guesser, screen: site.phones.phone(host.code) };
}
const CLUE = { type: 'clue', word: 'zeugma', count: 2 };

test('each socket gets the view that a poll gives its token, at once and after a move', async () => {
  const players = await codeWords();
  const phones = Object.values(players);
  const sockets = await Promise.all(phones.map((phone) => site.watch(phone)));
  expect(sockets.map(({ first }) => first.view)).toEqual(
    await Promise.all(phones.map((phone) => phone.view())),
  );
  await players.master.move(CLUE);
  for (const [index, phone] of phones.entries()) {
    const { body, headers } = await phone.get();
    expect(await sockets[index]!.unread()).toEqual([
      expect.objectContaining({ view: body, tag: headers.get('etag') }),
    ]);
  }
});

test('a move that a seat cannot see sends it nothing, and leaves no trace in a later answer', async () => {
  const { code } = await site.phones.open('secret-agents', { mode: 'undercover', messages: true });
  const [ann, bo, cy] = [
    await site.phones.sit(code, { name: 'Ann' }),
    await site.phones.sit(code, { name: 'Bo' }),
    await site.phones.sit(code, { name: 'Cy' }),
  ];
  const [recipient, bystander] = [await site.watch(bo), await site.watch(cy)];
  await ann.move({ type: 'message', agent: recipient.first.view.number, text: 'hello' });
  expect(JSON.stringify(await recipient.unread())).toContain('hello');
  expect(await bystander.unread()).toEqual([]);
  expect({ ...(await site.watch(cy)).first, now: 0 }).toEqual({ ...bystander.first, now: 0 });
});

test('stamps put the views of simultaneous moves in order', async () => {
  const { code } = await site.phones.open('secret-agents');
  const screen = await site.watch({ code, token: undefined });
  await Promise.all([1, 2, 3, 4, 5, 6].map((number) => site.phones.sit(code, { number })));
  const messages = (await screen.unread()).sort((a, b) => a.at - b.at);
  expect(messages.map(({ view }) => view.playing)).toEqual([1, 2, 3, 4, 5, 6]);
});

test('a freed seat is told so, and then gets nothing', async () => {
  const { host, master, guesser } = await codeWords();
  const socket = await site.watch(guesser);
  await host.move({ type: 'remove', seat: 2 });
  await master.move(CLUE);
  expect(await socket.unread()).toEqual([expect.objectContaining({ error: 'wrong-token' })]);
  expect(await watching(host.code)).toEqual([]);
});

test('a socket that watches another room hears no more of the first', async () => {
  const [first, second] = [await codeWords(), await codeWords()];
  const socket = await site.watch(first.guesser);
  await socket.ask({ action: 'watch', room: second.host.code });
  await first.master.move(CLUE);
  expect(await socket.unread()).toEqual([]);
});

test('a push that fails costs the move nothing, and is sent again', async () => {
  const { master, guesser } = await codeWords();
  const socket = await site.watch(guesser);
  jest.spyOn(site.gateway, 'post').mockRejectedValueOnce(new Error('The gateway is down.'));
  await master.move(CLUE);
  expect((await socket.next()).view).toEqual(await guesser.view());
});

test('a ping repairs a push that was lost without a word', async () => {
  const { master, guesser } = await codeWords();
  const socket = await site.watch(guesser);
  const ping = { action: 'ping', tag: socket.first.tag };
  expect(await socket.ask(ping)).toMatchObject({ pong: true });
  jest.spyOn(site.gateway, 'post').mockResolvedValueOnce(true);
  await master.move(CLUE);
  expect((await socket.ask(ping)).view).toEqual(await guesser.view());
});

test('Alexa answers although the gateway and the queue never do', async () => {
  const echo = site.simulator.echo('den');
  const { view } = await echo.say('ask color code to start a spy party');
  await site.watch({ code: (view as { room: string }).room, token: undefined });
  await site.phones.sit((view as { room: string }).room, { number: 1 });
  const post = jest.spyOn(site.gateway, 'post').mockReturnValue(new Promise(() => undefined));
  jest.spyOn(site.gateway, 'remind').mockReturnValue(new Promise(() => undefined));
  await echo.say('end the party');
  const timers = jest.spyOn(globalThis, 'setTimeout');
  expect((await echo.say('yes')).view).toMatchObject({ over: true });
  expect(post).toHaveBeenCalled();
  expect(timers.mock.calls.map(([, ms]) => ms)).toContain(190);
});

test('a socket whose end was never reported is forgotten at the next push, and its items expire', async () => {
  const { host, master, guesser } = await codeWords();
  site.gateway.limits.reportsDisconnects = false;
  const socket = await site.watch(guesser);
  site.gateway.limits.reportsDisconnects = true;
  await socket.close();
  const [{ id, expiresAt }] = (await watching(host.code)) as [
    { id: string; expiresAt: number; since: number },
  ];
  expect(expiresAt).toBeLessThanOrEqual(Date.now() + 2 * 3_600_000);
  expect(SOCKET.expiresAt!((await site.simulator.services.table.read(SOCKET, id, noDeadline))!.value)).toBe(
    expiresAt,
  );
  await master.move(CLUE);
  await site.gateway.settle();
  expect(await watching(host.code)).toEqual([]);
});

test('a clock that runs for longer than the queue can wait is reminded of again, unless it has changed', async () => {
  const host = await site.phones.open('secret-agents', { minutes: 60 });
  const remind = jest.spyOn(site.gateway, 'remind').mockResolvedValue();
  const { first } = await site.watch(host);
  const reminder = { code: host.code, reason: 'clock', at: first.view.endsAt } as const;
  const { reminder: deliver } = createLiveHandlers(
    site.simulator.services,
    site.gateway,
    new WrongCodes(Date.now),
  );
  await deliver(reminder);
  await deliver({ ...reminder, at: reminder.at - 1 });
  expect(remind.mock.calls.map(([sent]) => sent)).toEqual([reminder, reminder]);
});

test('a crowd hears at once of its own news, and of the rest in one broadcast', async () => {
  const { code } = await site.phones.open('secret-agents');
  const guests = await Promise.all(
    Array.from({ length: 40 }, (_, index) => site.phones.sit(code, { number: index + 1 })),
  );
  const sockets = await Promise.all(guests.map((guest) => site.watch(guest)));
  const remind = jest.spyOn(site.gateway, 'remind').mockResolvedValue();
  for (const [index, guest] of guests.slice(0, 5).entries())
    await guest.move({ type: 'report', agent: index + 21 });
  const atOnce = await Promise.all(sockets.map((socket) => socket.unread()));
  expect(atOnce.slice(0, 5).map(({ length }) => length)).toEqual([1, 1, 1, 1, 1]);
  expect(atOnce.flat().length).toBeLessThanOrEqual(10);
  expect(remind.mock.calls).toEqual([[{ code, reason: 'broadcast' }, BROADCAST_MS, expect.anything()]]);

  remind.mockRestore();
  await site.gateway.remind({ code, reason: 'broadcast' }, 0);
  await sockets[39]!.next();
  for (const [index, socket] of sockets.slice(0, 39).entries()) {
    const views = [...atOnce[index]!, ...(await socket.unread())].map(({ view }) => JSON.stringify(view));
    expect(views.at(-1)).toBe((await guests[index]!.get()).text);
    expect(new Set(views).size).toBe(views.length);
  }
});
