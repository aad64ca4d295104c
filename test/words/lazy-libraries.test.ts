import { readDeck } from '../../lambda/words/lists';
import { startGameNight } from '../support/game-night';

const loaded: string[] = [];
jest.mock('papaparse', () => {
  loaded.push('papaparse');
  return jest.requireActual('papaparse');
});

test('the CSV library loads for a deck, and not for a turn of Color Code', async () => {
  const night = await startGameNight({ seed: 1 });
  const echo = night.echo();
  await echo.say('Alexa, open color code');
  await echo.say('play the daily code');
  const { view } = await echo.say('all red').finally(night.close);
  expect(view).toMatchObject({ game: 'color-code', turns: [expect.anything()] });
  expect(loaded).toEqual([]);
  readDeck('cat, dog');
  expect(loaded).toEqual(['papaparse']);
});
