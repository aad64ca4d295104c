import { viewIn } from '../../support/code-words';
import { startGameNight, type GameNight } from '../../support/game-night';
import { phonesOf, type Phone, type Phones } from '../../support/phone';

let night: GameNight;
let phones: Phones;
beforeAll(async () => {
  night = await startGameNight({ seed: 1 });
  phones = phonesOf(night);
});
afterAll(() => night.close());

const MASTER = { team: 'red', role: 'master' };
const GUESSER = { team: 'red', role: 'guesser' };
const CLUE = { type: 'clue', word: 'zeugma', count: 1 };

async function guess(phone: Phone) {
  const { cards } = await phone.view();
  const { status, body } = await phone.tryMove({ type: 'guess', word: cards[0].word });
  return status === 200 ? 'played' : body.error;
}

test("a guesser who takes the key can't go back until the next board, and everyone sees who had it", async () => {
  const host = await phones.open('code-words');
  const ann = await phones.sit(host.code, { ...GUESSER, name: 'Ann' });
  await host.move({ type: 'lock', locked: true });
  for (const move of [{ type: 'leave' }, { type: 'sit', ...MASTER }, { type: 'leave' }]) await ann.move(move);
  expect((await ann.tryMove({ type: 'sit', ...GUESSER, name: 'Bo' })).body.error).toBe('held-key');
  expect((await phones.phone(host.code).view()).formerMasters).toMatchObject([MASTER]);
  await host.move({ type: 'rematch' });
  expect((await ann.move({ type: 'sit', ...GUESSER })).heldKey).toBe(false);
});

test('the bar follows the phone to a token taken before or after, and the name to another phone', async () => {
  const host = await phones.open('code-words');
  const before = await phones.sit(host.code, { ...GUESSER, phone: 'one' });
  const master = await phones.sit(host.code, { ...MASTER, name: 'Ann', phone: 'one' });
  await master.move(CLUE);
  await master.move({ type: 'leave-room' });
  const after = await phones.sit(host.code, { ...GUESSER, phone: 'one' });
  expect([await guess(before), await guess(after)]).toEqual(['held-key', 'held-key']);
  expect((await phones.trySit(host.code, { ...GUESSER, name: 'ann' })).body.error).toBe('held-key');
  expect(await guess(await phones.sit(host.code, { ...GUESSER, phone: 'two' }))).toBe('played');
});

test('only the host sets up one shared phone, which everyone sees, and which then plays both jobs', async () => {
  const echo = night.echo();
  await echo.say('Alexa, ask color code to play code words with two teams');
  const { room } = viewIn(await echo.say('four by four'));
  const master = await phones.sit(room, { team: 'both', role: 'master' });
  const guesser = phones.phone(room, (await master.sit({ team: 'both', role: 'guesser' })).token);
  await master.move(CLUE);
  expect(await guess(guesser)).toBe('held-key');
  expect((await master.tryMove({ type: 'share-phone', on: true })).body.error).toBe('host-shares');
  expect((await echo.say("Alexa, ask color code we're sharing one phone")).speech).toContain(
    'One phone is shared',
  );
  expect((await phones.phone(room).view()).settings.sharedPhone).toBe(true);
  expect(await guess(guesser)).toBe('played');
});
