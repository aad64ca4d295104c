import { builtInDeck } from '../../lambda/words/decks';
import { changeGame, SIXTEEN, viewIn, withKnownBoard } from '../support/code-words';
import { converse } from '../support/dialogue';
import { startGameNight, type GameNight } from '../support/game-night';
import { phonesOf, pinIn, type Phones } from '../support/phone';

let night: GameNight;
let phones: Phones;
beforeAll(async () => {
  night = await startGameNight({ seed: 1, deployment: { siteUrl: 'https://play.example' } });
  phones = phonesOf(night);
});
afterAll(() => night.close());

const THIRTY = builtInDeck('food')!.slice(0, 30);

async function hosted(screen = false) {
  const echo = night.echo(undefined, { screen });
  const { room } = viewIn(await echo.say('Alexa, ask color code to play code words with two teams'));
  await changeGame(night, room, withKnownBoard);
  return { echo, room };
}

test('a room made from a phone is playable at once, people against people', async () => {
  const { code } = await phones.open('code-words');
  const master = await phones.sit(code, { team: 'red', role: 'master' });
  const guesser = await phones.sit(code, { team: 'red', role: 'guesser' });
  const { cards } = await master.move({ type: 'clue', word: 'Mystery', count: 'unlimited' });
  const { word } = cards.find(({ role }) => role === 'red');
  const view = await guesser.move({ type: 'guess', word: word.toUpperCase() });
  expect(view).toMatchObject({
    rows: 5,
    columns: 5,
    team: 'red',
    clue: { word: 'mystery', count: 'unlimited' },
    winner: null,
  });
  expect(view.cards.filter(({ role }) => role)).toEqual([{ word, role: 'red', revealed: true }]);
});

test('Alexa announces a CodeMaster, and catches up on moves without playing music first', async () => {
  const { echo, room } = await hosted();
  const master = await phones.sit(room, { name: 'A<B', team: 'red', role: 'master' });
  await master.move({ type: 'clue', word: 'ocean', count: 2 });
  const reply = await converse(
    echo,
    `You: Alexa, we guess whale
     Alexa: A<B is the Red CodeMaster. Red's clue is ocean for two. Whale is... red! …`,
  );
  expect(JSON.stringify(reply.exchanges.at(-1)!.response.response.outputSpeech)).not.toContain(
    'waiting_loop',
  );
});

test('a long catch-up is summed up, and a phone that joins late finds every card as it was', async () => {
  const { echo, room } = await hosted();
  await echo.say('the clue is ocean for four');
  const guesser = await phones.sit(room, { team: 'red', role: 'guesser' });
  for (const word of SIXTEEN.slice(0, 3)) await guesser.move({ type: 'guess', word });
  const late = await phones.sit(room, { team: 'blue', role: 'guesser' });
  expect((await late.view()).cards.filter(({ revealed }) => revealed)).toHaveLength(3);
  await converse(
    echo,
    `You: Alexa, whose turn is it
     Alexa: Since I last spoke, you've turned over three cards. Red has three left, and Blue has five. The clue is ocean for four. It's Red's turn to guess. …`,
  );
});

test("the host frees a CodeMaster's seat by voice, and that phone loses the key", async () => {
  const { echo, room } = await hosted();
  const master = await phones.sit(room, { name: 'Ann', team: 'blue', role: 'master' });
  await converse(
    echo,
    "You: Alexa, free the blue code master's seat\nAlexa: … Remove Ann from the room?\nYou: yes\nAlexa: Ann has left the game. …",
  );
  expect((await master.get()).status).toBe(401);
  expect((await phones.trySit(room, { team: 'blue', role: 'master' })).status).toBe(200);
});

test("a guest's Echo plays for the team whose turn it is, but can't have the key or change the settings", async () => {
  const { room } = await hosted();
  const guest = night.echo();
  await guest.say(`Alexa, ask color code to join room ${[...room].join(' ')}`);
  const refused = await converse(guest, "You: send the key\nAlexa: Only the host's Echo can send the key. …");
  expect(refused.exchanges.at(-1)!.response.response.card).toBeUndefined();
  await converse(
    guest,
    "You: six by six\nAlexa: Only the host can change the settings. …\nYou: the clue is ocean for two\nAlexa: Red's clue …",
  );
});

test('a pasted deck survives playing again, and a change of size by voice', async () => {
  const { echo, room } = await hosted(true);
  const host = await phones.link(room, pinIn((await echo.say('link my phone')).speech));
  await host.move({ type: 'rematch', settings: { words: THIRTY.join(', ') } });
  for (const sentence of ['play again', 'four by five']) {
    const { cards } = viewIn(await echo.say(sentence));
    expect(THIRTY).toEqual(expect.arrayContaining(cards.map(({ word }) => word)));
  }
  await converse(echo, 'You: six by six\nAlexa: That deck is six words short: …');
});

test('a deck kept with the account is chosen by voice', async () => {
  const { echo, room } = await hosted(true);
  const { token } = await phones.link(room, pinIn((await echo.say('link my phone')).speech));
  const saved = await phones.send('PUT', `/api/rooms/${room}/decks/road%20trip`, {
    token,
    body: { words: THIRTY.join('\n') },
  });
  expect(saved.status).toBe(200);
  await converse(echo, 'You: use the road trip deck\nAlexa: … from the road trip deck. …');
  expect(THIRTY).toEqual(
    expect.arrayContaining(viewIn(await echo.say('shuffle')).cards.map(({ word }) => word)),
  );
});

test('the card "R&B" is read out, drawn and guessed', async () => {
  const { code } = await phones.open('code-words', {
    rows: 4,
    columns: 4,
    words: [...SIXTEEN.slice(1), 'R&B'].join('\n'),
  });
  await converse(
    night.echo(undefined, { screen: true }),
    `You: Alexa, ask color code to join room ${[...code].join(' ')}
     You: read the board
     Alexa: … r&b …
     You: the clue is mystery for one
     You: we guess r and b
     Alexa: R&b is... …`,
  );
});

test('the largest board of the longest words fits in a response', async () => {
  const words = builtInDeck('standard')!
    .slice(0, 49)
    .map((word) => `${word} & é`.padEnd(30, ' more'));
  const { code } = await phones.open('code-words', { rows: 7, columns: 7, words: words.join('\n') });
  const echo = night.echo(undefined, { screen: true });
  await echo.say(`Alexa, ask color code to join room ${[...code].join(' ')}`);
  const { exchanges, speech } = await echo.say('read the board');
  expect(speech).toContain('Row seven:');
  expect(Buffer.byteLength(JSON.stringify(exchanges.at(-1)!.response))).toBeLessThan(24 * 1024);
});
