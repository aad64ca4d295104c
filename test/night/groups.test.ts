import { hasTrait, idOf } from '../../lambda/words/meaning/model';
import { builtInDeck, easyAgentWords } from '../../lambda/words/decks';
import { converse } from '../support/dialogue';
import { startGameNight, type GameNight } from '../support/game-night';
import { phonesOf, type Phones } from '../support/phone';

// Groups and children, with no game night.

let night: GameNight, phones: Phones;
beforeAll(async () => {
  night = await startGameNight({ seed: 2, deployment: { siteUrl: 'https://example.com' } });
  phones = phonesOf(night);
});
afterAll(() => night.close());

test('five play Convergence aloud, in rotating pairs', async () => {
  const reply = await converse(
    night.echo(),
    `You: Alexa, open color code
     You: let's play Convergence, there are five of us
     Alexa: Will you play aloud in pairs, or all at once on phones?
     You: out loud
     Alexa: Number yourselves from one. … Player one and Player two, think of any word. Ready?
     You: we said cat and dog
     Alexa: … Player two and Player three, think of a word that links them. Ready?
     You: we both said pet
     Alexa: Player two and Player three matched, on pet! Play again?
     You: new game
     You: there are twelve of us
     Alexa: Convergence takes up to eight players. For more, say: start a game night. …
     You: three of us out loud
     Alexa: Number yourselves …`,
  );
  expect(reply.night).toBeNull();
});

test('up to eight play Convergence at once on phones, and any two who match win', async () => {
  const host = await phones.open('convergence', { players: 8 });
  const sit = (name: string) => phones.sit(host.code, { name });
  const [ada, ben, cy, di] = [await sit('Ada'), await sit('Ben'), await sit('Cy'), await sit('Di')];
  for (const [phone, word] of [
    [ada, 'moon'],
    [ben, 'river'],
    [cy, 'moons'],
  ] as const)
    await phone.move({ type: 'word', word });
  expect(JSON.stringify(await di.view())).not.toMatch(/moon|river/);
  await di.move({ type: 'leave' });
  expect(await host.view()).toMatchObject({ won: true, party: { winners: ['Ada', 'Cy'] } });

  expect((await ben.move({ type: 'fresh-start' })).party.players).toHaveLength(3);
  for (const name of ['Di', 'Ed', 'Flo', 'Gus', 'Hal']) await sit(name);
  expect((await phones.trySit(host.code, { name: 'Ivy' })).body.error).toBe('group-full');
});

test('a pair on phones keep their seats when the host makes it a group', async () => {
  const host = await phones.open('convergence');
  for (const name of ['Ada', 'Ben']) await phones.sit(host.code, { name });
  await host.move({ type: 'rematch', settings: { players: 3 } });
  await phones.sit(host.code, { name: 'Cy' });
  expect((await host.view()).hosting.seats.map(({ name }) => name)).toEqual(['Ada', 'Ben', 'Cy']);
});

test.each([
  ['yes', 'The key goes to Ben.', [false, true]],
  ['no', '', [true, false]],
])('a rematch of Code Words offers to pass the job on, and hears %s', async (answer, said, seeKey) => {
  const echo = night.echo();
  const { view } = await converse(echo, 'You: Alexa, ask color code to play code words with two teams');
  const ada = await phones.sit(view!.room, { name: 'Ada', team: 'red', role: 'master' });
  const ben = await phones.sit(view!.room, { name: 'Ben', team: 'red', role: 'guesser' });
  await converse(
    echo,
    `You: I give up
     You: yes
     You: play again
     Alexa: Shall the CodeMaster's job pass to Ben first?`,
  );
  expect((await ada.view()).over).toBe(true);
  await converse(echo, `You: ${answer}\nAlexa: ${said}…Here's a five by five board. …`);
  const views = [await ada.view(), await ben.view()];
  expect(views.map(({ cards }) => cards.every(({ role }) => role))).toEqual(seeKey);
});

describe('"we have kids"', () => {
  const KIDS = 'You: Alexa, open color code\nYou: we have kids';
  const isEasy = (word: string) => builtInDeck('kids')!.includes(word) || hasTrait(idOf(word)!, 'child');

  test('keeps her Convergence words easy, from the first', async () => {
    const echo = night.echo();
    let reply = await converse(echo, `${KIDS}\nYou: play convergence with you`);
    for (const word of 'senate mortgage physics opera verdict theology'.split(' '))
      reply = await echo.say(`my word is ${word}`);
    const hers = reply.view!.rounds.map(([, word]) => word);
    expect([hers.length, hers.filter((word) => !isEasy(word))]).toEqual([6, []]);
  });

  test('keeps her clues easy, whichever the deck', async () => {
    const echo = night.echo(undefined, { screen: true });
    await converse(echo, `${KIDS}\nYou: play code words with you`);
    const clues: string[] = [];
    for (const sentence of ['use the standard deck', ...Array<string>(7).fill('play again')])
      clues.push((await echo.say(sentence)).view!.clue.word);
    expect(clues.filter((word) => !isEasy(word))).toEqual([]);
  });

  test('picks easy spy words', async () => {
    const { view } = await converse(night.echo(), `${KIDS}\nYou: start a spy party`);
    const { words } = await (await phones.sit(view!.room, { number: 7 })).view();
    expect(easyAgentWords()).toEqual(expect.arrayContaining(words));
  });

  test('reaches a rematch, until they go to bed', async () => {
    await converse(
      night.echo(),
      `You: Alexa, ask color code to start a game with four slots and nine colors by voice
       You: we have kids
       You: play again
       Alexa: I've hidden a code of three slots. The colors are red, green, blue and yellow. …
       You: the kids have gone to bed
       You: play again
       Alexa: How many slots…`,
    );
    const host = await phones.openNight();
    await host.move({ type: 'next-game', game: 'code-words' });
    for (const kids of [true, false]) {
      await host.move({ type: 'kids', kids });
      expect((await host.move({ type: 'rematch' })).settings.deck).toBe(kids ? 'kids' : 'standard');
    }
  });
});

test('the standings at a party are the party’s', async () => {
  await converse(
    night.echo(),
    `You: Alexa, ask color code to start a spy party
     You: what are the standings
     Alexa: No agents are in the field yet. …`,
  );
});
