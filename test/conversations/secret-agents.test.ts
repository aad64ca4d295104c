import { converse } from '../support/dialogue';
import { startGameNight, type GameNight } from '../support/game-night';
import { phonesOf, type Phones } from '../support/phone';

let night: GameNight;
let phones: Phones;

beforeAll(async () => {
  night = await startGameNight({ seed: 1, deployment: { siteUrl: 'https://spy.example' } });
  phones = phonesOf(night);
});
afterAll(() => night.close());

async function startParty(sentence: string, seats: object[]) {
  const echo = night.echo();
  const opening = await echo.say(`Alexa, ask color code to ${sentence}`);
  const { room: code } = opening.view as { room: string };
  const guests = [];
  for (const seat of seats) {
    const phone = await phones.sit(code, seat);
    guests.push({ ...phone, ...(await phone.view()) });
  }
  const [first, ...others] = guests;
  const ally = others.find(({ team }) => team === first.team);
  const enemy = others.find(({ team }) => team !== first.team);
  return { echo, opening, code, first, ally, enemy };
}

const numbered = (...numbers: number[]) => numbers.map((number) => ({ number }));

test.each(['start a spy party', 'play secret agents', 'play spy party'])(
  '"%s" explains the game and gives the code, with nothing to set up',
  async (sentence) => {
    const { opening } = await startParty(sentence, []);
    expect(opening.speech).toMatch(
      /Everyone needs a phone.*The room code is .*Phones join at spy dot example\. Shall I call time in 30 minutes\?$/,
    );
    expect(opening.exchanges.at(-1)!.response.response.card).toMatchObject({ title: 'Join Secret Agents' });
  },
);

test('Alexa follows an open party from the first report to the reveal', async () => {
  const { echo, first, ally, enemy } = await startParty('start a spy party', numbered(16, 32, 48, 107));
  await converse(
    echo,
    `You: who's winning
     Alexa: Nobody has scored yet. Anything else?
     You: how many people are playing
     Alexa: Four agents are in the field. Anything else?
     You: no
     Alexa: Enjoy the party. …`,
  );
  await first.move({ type: 'report', agent: ally.number });
  await first.move({ type: 'report', agent: enemy.number, word: enemy.words[0] });
  await enemy.move({ type: 'report', agent: 16, word: 'curtains' });
  await converse(
    echo,
    `You: Alexa, ask color code who's winning
     Alexa: Three new reports came in. Agent 16 leads, with 13 points. Agent ${ally.number} has 10. Anything else?
     You: how is agent sixteen doing
     Alexa: Agent 16 has 13 points, first of 4. Anything else?
     You: what's agent sixteen's score
     Alexa: Agent 16 has 13 points, first of 4. Anything else?
     You: how is agent ${enemy.number} doing
     Alexa: Agent ${enemy.number} has minus 4 points, fourth of 4. Anything else?
     You: how is agent nine doing
     Alexa: Agent 9 isn't at this party. Anything else?
     You: any news
     Alexa: Two allies found each other. Agent 16 caught an enemy. Agent ${enemy.number} raised a false alarm. Anything else?
     You: reveal the teams
     Alexa: That's classified until the party ends. Anything else?
     You: start a spy party
     Alexa: That would end your game of Secret Agents. Start a new one anyway?
     You: no
     You: end the party
     Alexa: Shall I end Secret Agents for everyone?
     You: yes
     Alexa: The party is over! Agent 16 wins, with 13 points. Team ${first.team}, with 23 points: agents 16 and ${ally.number}. Team ${enemy.team}, with minus 4 points: …
     You: play again
     Alexa: New game! Check your phones for new teams and words. Shall I call time in 30 minutes?`,
  );
  expect(await first.view()).toMatchObject({ number: 16, score: 0, over: false });
});

test('the host sets the points, approves guests and removes one by voice', async () => {
  const { echo, code } = await startParty('start a spy party', numbered(1));
  await converse(
    echo,
    `You: make a friend worth twenty points
     Alexa: Finding a friend earns 20 points. Anything else?
     You: set the penalty for a wrong friend claim to five hundred
     Alexa: Points go from zero to 100. Anything else?
     You: require approval
     Alexa: New agents now need approval. Anything else?`,
  );
  for (const seat of numbered(16, 117, 18, 19)) await phones.sit(code, seat);
  const { view } = await converse(
    echo,
    `You: approve agent sixteen
     Alexa: One new agent is in. Three guests are waiting for approval. Shall I let them in?
     You: remove agent one hundred and seventeen
     Alexa: Remove agent 117 from the room?
     You: yes
     Alexa: …Two guests are waiting for approval. Shall I let them in?
     You: yes
     Alexa: Two new agents are in. Anything else?`,
  );
  expect(view).toMatchObject({ agents: numbered(1, 16, 18, 19), settings: { friendPoints: 20 } });
});

test('Alexa gives nothing of an undercover game away until the end', async () => {
  const names = ['A<B', 'Bo', 'Cy', 'Di'].map((name) => ({ name }));
  const { echo, first, enemy } = await startParty('start an undercover game', names);
  await enemy.move({ type: 'intercept', word: first.words[0] });
  await first.move({ type: 'unmask', agent: enemy.number, name: enemy.name });
  await converse(
    echo,
    `You: who's winning
     Alexa: That's classified until the party ends. Four agents are in the field. Anything else?
     You: how is agent ${first.number} doing
     Alexa: That's classified until the party ends. Anything else?
     You: send new code words
     Alexa: Every agent has a new code word. Anything else?
     You: allow messages
     Alexa: Agents can now message each other. Anything else?
     You: end the party
     You: yes
     Alexa: The party is over! The prize goes to A<B. On side ${first.team}, A<B was agent ${first.number} and …`,
  );
  expect((await first.view()).words).not.toEqual(first.words);
});

test("another household's Echo can follow the party, but not run it", async () => {
  const { code } = await startParty('start a spy party', numbered(1));
  await converse(
    night.echo(),
    `You: Alexa, ask color code to join room ${[...code].join(' ')}
     Alexa: You're in, for Secret Agents. One agent is in the field. Anything else?
     You: require approval
     Alexa: Only the host can do that. Anything else?`,
  );
});
