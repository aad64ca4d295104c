import { changeGame, storedGame, viewIn, withKnownBoard, wordsOf } from '../support/code-words';
import { converse } from '../support/dialogue';
import { startGameNight, type GameNight } from '../support/game-night';

let night: GameNight;
beforeAll(async () => void (night = await startGameNight({ seed: 1 })));
afterAll(() => night.close());

const TWO_TEAMS = 'Alexa, ask color code to play code words with two teams';

async function atKnownBoard() {
  const echo = night.echo(undefined, { screen: true });
  await changeGame(night, viewIn(await echo.say(TWO_TEAMS)).room, withKnownBoard);
  return echo;
}

test('house rules and difficulty change in mid-game on the same board, and last into later games', async () => {
  const echo = await atKnownBoard();
  const changed = await converse(
    echo,
    `You: the clue is fruit for one
     You: we guess apple
     You: enable house rules
     Alexa: House rules are on: …
     You: be bolder
     Alexa: From now on, my clues will be bold. …`,
  );
  expect(viewIn(changed).cards[0]).toEqual({ word: 'apple', role: 'red', revealed: true });
  const style = { houseRules: true, difficulty: 'bold' };
  const rematch = await converse(echo, 'You: shuffle\nYou: yes');
  expect(viewIn(rematch)).toMatchObject({ clues: [], settings: style });
  await converse(echo, 'You: end the game\nYou: yes');
  expect(viewIn(await echo.say('play code words with two teams')).settings).toMatchObject(style);
});

test('turning house rules off ends a turn that is past its limit', async () => {
  await converse(
    await atKnownBoard(),
    `You: house rules
     You: the clue is fruit for one
     You: we guess apple
     You: we guess whale
     You: we guess knight
     You: turn off house rules
     Alexa: House rules are off. … Blue CodeMaster, …?`,
  );
});

test('a game together sets no best score if house rules were ever on', async () => {
  const echo = night.echo(undefined, { screen: true });
  const { room } = viewIn(await echo.say('Alexa, ask color code to play code words together'));
  await echo.say('house rules');
  const [last, ...others] = wordsOf(await storedGame(night, room), 'red');
  for (const word of others) await echo.say(`we guess ${word}`);
  await echo.say('no house rules');
  const reply = await echo.say(`we guess ${last}`);
  expect(viewIn(reply)).toMatchObject({ ending: 'found', best: null });
});

test('the other CodeMaster may allow a clue of two words, but not of three', async () => {
  await converse(
    await atKnownBoard(),
    `You: the clue is very cold cream for two
     Alexa: A clue is one word and a number. Red CodeMaster, …?
     You: the clue is ice cream for two
     Alexa: Ice cream is two words, and a clue is one. Blue CodeMaster, will you allow it?
     You: I don't allow it
     Alexa: Then it doesn't count. …
     You: ice cream for two
     You: allow it
     Alexa: Red's clue is ice cream for two. …`,
  );
});

test('"skip" asks before it passes, and asking for a hint costs nothing', async () => {
  await converse(
    await atKnownBoard(),
    `You: the clue is fruit for two
     You: reveal apple
     You: we're stuck
     Alexa: The only hints in Code Words are the clues. The clue is fruit for two. …
     You: skip
     Alexa: Do you want to pass?
     You: yes
     Alexa: Red passes. …`,
  );
});

test.each(['stop dictating', 'skip the rest', 'no\nYou: yes'])(
  'dictation ends early on %j, and her clue follows',
  async (words) => {
    await converse(
      night.echo(),
      `You: Alexa, ask color code to play code words together
       You: yes
       You: yes
       Alexa: Row one. … Ready for row two?
       You: ${words}
       Alexa: Okay. My clue is …`,
    );
  },
);

test.each([
  ['set the board to four by six', "Here's a four by six board"],
  ['change the board size to six by six', "Here's a six by six board"],
  ['set the number of death cards to two', 'There are two death cards.'],
  ['no death cards', 'There are no death cards.'],
  ['change the deck to travel', 'from the travel deck'],
  ['turn the extra card off', 'Each team has eight cards'],
  [
    'what are the settings',
    'five by five, from the standard deck, with one death card. Red starts, with an extra',
  ],
  ['how many cards does red have', 'Red has nine left'],
  ['how many do we need', 'Red has nine left'],
  ['what does that mean', 'the clue is'],
  ['one more time', "Here's a five by five board"],
  ['how many are left', 'Red has nine left'],
  ['Alexa, ask color code what the score is', 'Red has nine left'],
  ['Alexa, ask color code whose turn it is', "It's Red's turn"],
  ['Alexa, ask color code what the clue was', "There hasn't been a clue yet."],
  ['remove four', 'Nobody has taken a seat yet.'],
  ['free four', 'Nobody has taken a seat yet.'],
  ['join four', 'A room code has five letters and digits.'],
  ['free for two', "Red's clue is free for two."],
  ['join for three', "Red's clue is join for three."],
])('at a new board, "%s" is answered with "%s"', async (sentence, answer) => {
  const echo = night.echo(undefined, { screen: true });
  await echo.say(TWO_TEAMS);
  expect((await echo.say(sentence)).speech).toContain(answer);
});
