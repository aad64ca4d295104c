import { bridges } from '../../lambda/words/meaning/bridge';
import { alexasWord, start } from '../support/convergence';
import { converse } from '../support/dialogue';
import { startGameNight, type GameNight } from '../support/game-night';

let night: GameNight;
beforeAll(async () => void (night = await startGameNight({ seed: 1 })));
afterAll(() => night.close());

it('says why she said each word, at no cost, and notices a near miss', async () => {
  const echo = night.echo();
  const opener = await alexasWord(night, await start(echo, 'with you'));
  const asked = await converse(
    echo,
    `You: why did you say that
     Alexa: No words have been revealed yet. …
     You: volcano
     Alexa: You said volcano, and I said ${opener}. …
     You: why
     Alexa: … was my opening word, so I picked it out of the blue. …`,
  );
  const [hers, runnerUp] = bridges(['volcano', opener], { partners: 'volcano' });
  expect(await alexasWord(night, asked)).toBe(hers);
  expect((await echo.say(`my word is ${runnerUp}`)).speech).toMatch(/nearly said|thought of|almost picked/);
  for (const question of [
    'why did you say that',
    `why did you say ${hers}`,
    'how did you come up with that',
  ]) {
    expect((await echo.say(question)).speech).toMatch(new RegExp(`^Volcano .*\\b${hers}\\b.*\\?$`));
  }
  expect((await echo.say('why did you say accordion')).speech).toContain("I haven't said accordion");
});

it('has no reasons to give when two people play', async () => {
  const echo = night.echo();
  await start(echo, 'together');
  expect((await echo.say('why did you say that')).speech).toContain("I'm only the host");
});
