import { startGameNight, type GameNight } from '../support/game-night';
import { phonesOf, type Phones } from '../support/phone';

let night: GameNight, phones: Phones;
beforeAll(async () => {
  night = await startGameNight({ seed: 1 });
  phones = phonesOf(night);
});
afterAll(() => night.close());

const names = (view) => view.night.players.map(({ name }) => name);

test('a night opens with no game, and other rooms have no night', async () => {
  const host = await phones.openNight();
  expect(await phones.phone(host.code).view()).toMatchObject({
    game: null,
    night: { room: host.code, players: [], up: null, over: false },
  });
  expect((await host.tryMove({ type: 'pass' })).body.message).toBe('No game has been dealt yet.');
  expect((await (await phones.open('convergence')).view()).night).toBeNull();
});

test('one token follows its player from game to game, under one name', async () => {
  const host = await phones.openNight();
  const maya = await phones.join(host.code, 'Maya');
  expect((await host.move({ type: 'next-game', game: 'code-words', settings: { rows: 4 } })).rows).toBe(4);
  expect(await maya.sit({ team: 'red', role: 'master' })).toEqual({ token: maya.token });
  expect((await maya.view()).you).toMatchObject({ name: 'Maya', team: 'red', role: 'master' });
  await host.move({ type: 'next-game', game: 'secret-agents', settings: { mode: 'undercover' } });
  await maya.sit();
  expect(await maya.view()).toMatchObject({ game: 'secret-agents', room: host.code, name: 'Maya' });
  expect((await maya.tryMove({ type: 'next-game', game: 'code-words' })).status).toBe(403);
});

test.each([
  ['code-words', {}, { team: 'red', role: 'guesser' }, [400, 'bad-request']],
  ['convergence', {}, {}, [409, 'offensive-name']],
  ['secret-agents', { mode: 'undercover' }, {}, [409, 'rude-name']],
])(
  '%s has the same check of a name, and its own error for a rude one',
  async (game, settings, seat, rude) => {
    const { code } = await phones.open(game, settings);
    const errorOf = async (name: string) => (await phones.trySit(code, { ...seat, name })).body.error;
    await phones.sit(code, { ...seat, name: 'Zoë' });
    expect(await errorOf('zoe')).toBe('name-taken');
    const { status, body } = await phones.trySit(code, { ...seat, name: 'asshole' });
    expect([status, body.error]).toEqual(rude);
    expect(await errorOf('x'.repeat(41))).toBe('bad-request');
    expect(await errorOf('Dick Smith'.padEnd(40, 's'))).toBeUndefined();
  },
);

test('a change of seat keeps the name, and the host sees and removes someone between seats', async () => {
  const host = await phones.open('code-words');
  const sam = await phones.sit(host.code, { name: 'Sam', team: 'red', role: 'guesser' });
  await sam.move({ type: 'leave' });
  expect((await host.view()).hosting.seats).toEqual([{ seat: 1, name: 'Sam', role: null, device: 'phone' }]);
  await sam.move({ type: 'sit', team: 'blue', role: 'master' });
  expect((await host.view()).hosting.seats).toMatchObject([{ name: 'Sam', role: 'Blue CodeMaster' }]);
  await sam.move({ type: 'leave' });
  expect((await host.move({ type: 'remove', seat: 1 })).hosting.seats).toEqual([]);
  expect((await sam.get()).status).toBe(401);
});

test('outside a night, a seat’s token can ask for a second seat, and a name that has left can come back', async () => {
  const { code } = await phones.open('code-words');
  const seat = { team: 'red', role: 'guesser' };
  const sam = await phones.sit(code, { ...seat, name: 'Sam' });
  expect((await sam.sit(seat)).token).not.toBe(sam.token);
  await sam.move({ type: 'leave' });
  expect((await phones.trySit(code, { ...seat, name: 'Sam' })).status).toBe(200);
});

test('a name in use is refused until its player leaves, and a lost reply loses no place', async () => {
  const { code, view } = await phones.openNight();
  const nonce = 'n'.repeat(32);
  const sam = await phones.join(code, 'Sam', { nonce });
  expect((await phones.join(code, 'Sam', { nonce })).token).toBe(sam.token);
  expect((await phones.tryJoin(code, 'SAM')).status).toBe(409);
  expect((await phones.tryJoin(code, 'Sam', { claim: true })).status).toBe(409);
  await sam.move({ type: 'leave-room' });
  await phones.join(code, 'SAM');
  expect(names(await view())).toEqual(['SAM']);
});

test('a player with no phone can be added, renamed, and claimed by a phone', async () => {
  const host = await phones.openNight();
  await host.move({ type: 'add-player', name: 'Gramps' });
  await host.move({ type: 'rename', seat: 1, name: 'Grandpa' });
  expect((await phones.tryJoin(host.code, 'grandpa')).status).toBe(409);
  const view = await (await phones.join(host.code, 'grandpa', { claim: true })).view();
  expect([view.me.name, view.night.players]).toMatchObject(['Grandpa', [{ name: 'Grandpa', phone: true }]]);
});

test('a night takes thirty players, and none once it is over', async () => {
  const host = await phones.openNight();
  for (let n = 1; n <= 30; n++) await host.move({ type: 'add-player', name: `Guest ${n}` });
  expect((await phones.tryJoin(host.code, 'Late')).body.message).toBe(
    'A game night has room for 30 players.',
  );
  expect((await host.move({ type: 'end-night' })).night.over).toBe(true);
  expect((await phones.tryJoin(host.code, 'Late')).body.message).toBe('That game night is over.');
});
