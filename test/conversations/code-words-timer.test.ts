import type { View } from '../../lambda/games/code-words/rules/types';
import { converse } from '../support/dialogue';
import { startLiveSite, type LiveSite } from '../support/live';

let site: LiveSite;
let now = Date.now();
beforeAll(async () => void (site = await startLiveSite(() => now)));
afterAll(() => site.close());

const CLUE = { type: 'clue', word: 'zeugma', count: 3 };
const hidden = ({ cards }: View, role: string) =>
  cards.find((card) => card.role === role && !card.revealed)!.word;

async function table(settings: object) {
  const host = await site.phones.open('code-words', settings);
  const master = await site.phones.sit(host.code, { team: 'both', role: 'master' });
  const guesser = await site.phones.sit(host.code, { team: 'both', role: 'guesser' });
  return { host, master, guesser };
}

test("the timer starts with the first clue, and the server's clock refuses a late guess", async () => {
  const { master, guesser } = await table({ turnSeconds: 30 });
  now += 600_000;
  expect(await guesser.view()).not.toHaveProperty('endsAt');
  const endsAt = now + 30_000;
  const key = await master.move(CLUE);
  now += 29_999;
  const view = await guesser.move({ type: 'guess', word: hidden(key, 'red') });
  expect(view).toMatchObject({ team: 'red', endsAt });
  now += 1;
  expect((await guesser.tryMove({ type: 'guess', word: hidden(key, 'blue') })).status).toBe(409);
  expect(await guesser.view()).toMatchObject({
    team: 'blue',
    endsAt: now + 30_000,
    latest: 'Red ran out of time.',
  });
});

test('a reminder ends the turn for sockets that only listen, and a deserted game pauses', async () => {
  const { master, guesser } = await table({ turnSeconds: 30 });
  const socket = await site.watch(guesser);
  const remind = jest.spyOn(site.gateway, 'remind').mockResolvedValueOnce();
  await master.move(CLUE);
  const [reminder, afterMs] = remind.mock.calls[0]!;
  expect(afterMs).toBe(30_000);
  await socket.next();
  now += afterMs;
  await site.gateway.remind(reminder, 0);
  expect((await socket.next()).view).toMatchObject({ team: 'blue', clue: null });
  now += 30_000;
  expect(await guesser.view()).not.toHaveProperty('endsAt');
  remind.mockRestore();
});

test('only the host changes it in mid-game, within its limits, and a rematch keeps it', async () => {
  const { host, master } = await table({});
  await master.move(CLUE);
  expect((await master.tryMove({ type: 'timer', seconds: 60 })).body.error).toBe('host-only');
  expect((await master.tryMove({ type: 'time-up' })).status).toBe(400);
  expect((await host.tryMove({ type: 'timer', seconds: 5 })).body.message).toMatch(/from 10 to 600/);
  expect((await host.move({ type: 'timer', seconds: 60 })).endsAt).toBe(now + 60_000);
  expect((await host.move({ type: 'rematch' })).settings.turnSeconds).toBe(60);
});

test('it is set by voice, and Alexa turns no card for a guess that came too late', async () => {
  const echo = site.simulator.echo('den', { screen: true });
  const { view } = await converse(
    echo,
    `You: Alexa, ask color code to play code words with two teams\nYou: we have phones`,
  );
  const master = await site.phones.sit((view as { room: string }).room, { team: 'both', role: 'master' });
  await converse(
    echo,
    `You: give us twenty minutes a turn
     Alexa: … A turn timer can run from ten seconds to ten minutes. …
     You: one minute a turn
     Alexa: You get one minute for each clue, and as long to guess. …`,
  );
  const key = await master.move(CLUE);
  now += 20_000;
  await converse(echo, `You: how much time is left this turn\nAlexa: … You have 40 seconds left. …`);
  now += 41_000;
  await master.move(CLUE);
  await converse(
    echo,
    `You: we guess ${hidden(key, 'red')}
     Alexa: Red ran out of time. … That guess came too late. …
     You: turn off the timer
     Alexa: The turn timer is off. …`,
  );
  expect((await master.view()).cards).toEqual(key.cards);
});

test('the pages say what just happened, through the next clue and a rematch', async () => {
  const { host, master, guesser } = await table({});
  const key = await master.move(CLUE);
  const [red, neutral, death] = ['red', 'neutral', 'death'].map((role) => hidden(key, role));
  for (const word of [red, neutral]) await guesser.move({ type: 'guess', word });
  expect((await master.move(CLUE)).latest).toBe(`Red guessed ${red} (red) and ${neutral} (neutral).`);
  expect((await guesser.move({ type: 'guess', word: death })).latest).toBe(
    `Blue hit the death card: ${death}.`,
  );
  expect((await host.move({ type: 'rematch' })).latest).toBe('Last game: Blue hit the death card.');
});

test("they tell of Alexa's guesses too", async () => {
  const { code } = await site.phones.open('code-words', { alexaGuesses: 'red', deaths: 0 });
  const master = await site.phones.sit(code, { team: 'both', role: 'master' });
  const { latest, cards } = (await master.move({ type: 'clue', word: 'animal', count: 1 })) as View & {
    latest: string;
  };
  expect(latest).toContain(`Alexa guessed ${cards.find(({ revealed }) => revealed)!.word} (`);
});
