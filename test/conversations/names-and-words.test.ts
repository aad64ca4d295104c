import { builtInDeck } from '../../lambda/words/decks';
import { viewIn } from '../support/code-words';
import { converse } from '../support/dialogue';
import { startGameNight, type GameNight } from '../support/game-night';
import { phonesOf, type Phones } from '../support/phone';

let night: GameNight;
let phones: Phones;
beforeAll(async () => {
  night = await startGameNight({ seed: 1, deployment: { siteUrl: 'https://play.example' } });
  phones = phonesOf(night);
});
afterAll(() => night.close());

const GUESSER = { team: 'red', role: 'guesser' };
const MASTER = { team: 'red', role: 'master' };

test.each([
  ['Zoë', 'Zoe'],
  ['Mary-Jo', 'Mary Jo'],
  ['Jon', 'John'],
])('%s is found when the host says "remove %s"', async (name, said) => {
  const echo = night.echo();
  const { room } = viewIn(await echo.say('Alexa, ask color code to play code words with two teams'));
  await phones.sit(room, { ...GUESSER, name });
  await converse(echo, `You: Alexa, remove ${said}\nAlexa: … Remove ${name} from the room?`);
});

test('a clue is shown as typed, and one that would unfold past the limit is refused', async () => {
  const master = await phones.sit((await phones.open('code-words')).code, MASTER);
  expect(await master.tryMove({ type: 'clue', word: '\ufdfa'.repeat(24), count: 1 })).toMatchObject({
    status: 400,
    body: { message: '"word" can have at most 30 characters.' },
  });
  expect((await master.move({ type: 'clue', word: 'año', count: 1 })).clue.word).toBe('año');
});

test('a card is found by the way that it is said', async () => {
  const words = ['Dr. Seuss', '1984', ...builtInDeck('food')!.slice(0, 23)].join('\n');
  const { code } = await phones.open('code-words', { words, houseRules: true, deaths: 0 });
  const guesser = await phones.sit(code, { ...GUESSER, team: 'both' });
  await guesser.move({ type: 'guess', word: 'doctor seuss' });
  const { cards } = await guesser.move({ type: 'guess', word: 'nineteen eighty four' });
  const revealed = cards.filter(({ revealed }) => revealed).map(({ word }) => word);
  expect(revealed.sort()).toEqual(['1984', 'dr. seuss']);
});

test('Convergence shows words as typed, and forgives an accent when it compares them', async () => {
  const { code } = await phones.open('convergence');
  const [first, second] = [await phones.sit(code), await phones.sit(code)];
  await first.move({ type: 'word', word: 'Käfig' });
  expect((await second.move({ type: 'word', word: 'canguro' })).rounds).toEqual([['Käfig', 'canguro']]);
  await first.move({ type: 'word', word: 'mère' });
  expect((await second.move({ type: 'word', word: 'mere' })).won).toBe(true);
});
