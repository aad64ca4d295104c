import { manifest } from '../../skill-package/skill.json';
import { converse } from '../support/dialogue';
import { startGameNight, type GameNight } from '../support/game-night';

let night: GameNight;
beforeAll(async () => void (night = await startGameNight({ seed: 1 })));
afterAll(() => night.close());

const WALKS = {
  'Code Words': `You: Alexa, ask color code to play code words
    You: four
    You: yes
    Alexa: …The room code is…
    You: the clue is ocean for two
    Alexa: …cean…two…`,
  Convergence: `You: Alexa, ask color code to play convergence
    Alexa: Will you play with me…
    You: Find me a partner
    Alexa: Your partner will be a stranger. …`,
  'Secret Agents': `You: Alexa, ask color code to start a spy party
    Alexa: …The room code is…
    You: who's winning
    Alexa: No agents are in the field yet. …
    You: end the party
    Alexa: Shall I end Secret Agents for everyone?
    You: Delete my data
    Alexa: …Shall I delete it all?`,
  'Game night': `You: Alexa, ask color code to start a game night
    You: Maya and Sam
    Alexa: Welcome, Maya and Sam. … Shall we start with …?
    You: yes
    You: what's the score tonight
    Alexa: Nobody has scored yet. …
    You: end the game night
    Alexa: End … the game night, and hear who won?`,
};

it.each(Object.entries(WALKS))("plays %s in the testing instructions' own words", async (_, script) => {
  for (const [, sentence] of script.matchAll(/You: (.*)/g))
    expect(manifest.publishingInformation.testingInstructions).toContain(`"${sentence}"`);
  await converse(night.echo(), script);
});

it.each(Object.entries(WALKS))(
  'plays %s after "open" too, for an Alexa+ that ignores one-shots',
  async (_, script) => {
    await converse(
      night.echo(),
      script.replace('Alexa, ask color code to ', 'Alexa, open color code\nYou: '),
    );
  },
);

it('deletes data straight after "open"', async () => {
  await converse(
    night.echo(),
    'You: Alexa, open color code\nYou: delete my data\nAlexa: …Shall I delete it all?',
  );
});
