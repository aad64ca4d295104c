import { converse } from '../support/dialogue';
import { startGameNight, type GameNight } from '../support/game-night';

let night: GameNight;
beforeAll(
  async () => void (night = await startGameNight({ seed: 3, deployment: { siteUrl: 'https://a.example' } })),
);
afterAll(() => night.close());

const TEAMS = `You: Alexa, ask color code to start a game night with Mia, Poppy, Finn and Aunt Jo
  You: play code words
  You: yes
  Alexa: On Red: Mia and Aunt Jo. On Blue: Poppy and Finn. …`;

test.each([
  ['put Mia with Poppy', 'On Red: Finn and Aunt Jo. On Blue: Mia and Poppy.'],
  ["Mia wants to be on Finn's team", 'On Red: Poppy and Aunt Jo. On Blue: Mia and Finn.'],
  ['Mia and Poppy against Finn and Aunt Jo', 'On Red: Finn and Aunt Jo. On Blue: Mia and Poppy.'],
  ['can Finn and Jo swap', 'On Red: Mia and Finn. On Blue: Poppy and Aunt Jo.'],
  ['um can Aunt Jo be on blue please', 'On Red: Mia. On Blue: Poppy, Finn and Aunt Jo.'],
  ['put Mia with Jo', 'On Red: Mia and Aunt Jo. On Blue: Poppy and Finn.'],
  ["Mia doesn't want to be with Poppy", 'On Red: Mia and Aunt Jo. On Blue: Poppy and Finn.'],
])('teams after "%s"', async (sentence, teams) => {
  const { speech } = await converse(night.echo(), `${TEAMS}\nYou: ${sentence}\nYou: what are the teams`);
  expect(speech).toContain(teams);
});

test('uneven teams are levelled, and anyone can volunteer for the clues', async () => {
  const { view } = await converse(
    night.echo(),
    `${TEAMS}
     You: put Mia on blue
     You: those teams aren't fair
     You: can I be on blue
     Alexa: I can't tell voices apart, so say that with your name. …
     You: Finn would rather give the clues
     Alexa: Finn will give the clues. …
     You: who's giving the clues
     Alexa: … Finn gives Blue's clues. …`,
  );
  expect(view!.lineup.teams.map(({ players }) => players.length)).toEqual([2, 2]);
});

test.each([
  ['together', 'I give the clues.'],
  ['taking turns', 'You and I take turns to give the clues.'],
  ['with two teams', 'Whoever has the key gives the clues.'],
])('with no night, she says who gives the clues in a game %s', async (way, reply) => {
  const echo = night.echo(undefined, { screen: true });
  const { view } = await echo.say(`Alexa, ask color code to play code words ${way}`);
  if (!view) await echo.say('yes');
  expect((await echo.say("who's giving the clues")).speech).toContain(reply);
});
