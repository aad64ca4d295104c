import { keysOf } from '../../lambda/play/voice-turn';
import { ACCOUNT } from '../../lambda/store/kinds';
import { startGame, viewOf } from '../support/color-code';
import { noDeadline } from '../support/table';
import { converse } from '../support/dialogue';
import { startGameNight, type GameNight } from '../support/game-night';

let night: GameNight;
beforeAll(async () => void (night = await startGameNight({ seed: 4 })));
afterAll(() => night.close());

const SECRET = 'red green blue yellow';

test('silence costs nothing: a launch resumes, and any move works as a one-shot', async () => {
  const echo = await startGame(night, SECRET);
  await echo.say('all red');
  expect((await echo.wait(90)).session).toBe('closed');
  await converse(
    echo,
    `
    You: Alexa, open color code
    Alexa: Welcome back. You're on turn two, with four slots and six colors. …?
    Wait: 90
    You: Alexa, ask color code to guess red, blue, green, green
    Alexa: Red, blue, green, green: one in the right slot, two in the wrong slot. …`,
  );
});

test('a launch resumes setup too', async () => {
  await converse(
    night.echo(),
    `
    You: Alexa, ask color code to start a game with three slots
    Wait: 60
    You: Alexa, open color code
    Alexa: Welcome back. We're setting up Color Code. How many colors, from two to nine?`,
  );
});

test('"let me think" holds the session with sound, and then asks again', async () => {
  const echo = await startGame(night, SECRET);
  const reply = await echo.say('let me think');
  expect(reply.exchanges[0]!.response.response.outputSpeech.ssml).toMatch(
    /waiting_loop.*first guess\?<\/speak>$/,
  );
  expect((await echo.wait(55)).session).toBe('listening');
});

test('the second miss in a row gets an example that works', async () => {
  const echo = await startGame(night, SECRET);
  expect((await echo.say('what a lovely day we are having')).speech).not.toContain('You could say');
  const [, example] = /You could say: (.*?)\./.exec((await echo.say('pass me the crisps would you')).speech)!;
  expect(viewOf(await echo.say(example!)).turns).toHaveLength(1);
});

test('repeat says the last reply again, and an open offer survives help and a miss', async () => {
  await converse(
    await startGame(night, SECRET),
    `
    You: all red
    You: repeat
    Alexa: Red, red, red, red: one in the right slot, none in the wrong slot. …
    You: I give up
    You: help
    Alexa: … Give up, and hear the code?
    You: what a lovely day we are having
    Alexa: … Give up, and hear the code?
    You: all blue
    You: yes
    Alexa: I need a little more than yes or no. …`,
  );
});

test('a new game in mid-play is confirmed, and the old one lasts until the new is dealt', async () => {
  await converse(
    await startGame(night, SECRET),
    `
    You: all red
    You: new game
    Alexa: That would end your game of Color Code. Start a new one anyway?
    You: no
    You: start over
    You: yes
    Alexa: How many slots, from one to four?
    You: cancel
    You: where were we
    Alexa: You're on turn two, …
    You: main menu
    You: play color code
    Alexa: Back to Color Code. You're on turn two, …`,
  );
});

test('two Echoes of one account play at once', async () => {
  const echoes = ['hall', 'attic'].map((name) => night.echo(name, { account: 'busy house' }));
  for (const echo of echoes) await startGame(night, SECRET, { echo });
  await Promise.all(echoes.map((echo, index) => echo.say(`all ${['red', 'blue'][index]}`)));
  const replies = await Promise.all(echoes.map((echo) => echo.say('all green')));
  expect(replies.map((reply) => viewOf(reply).turns.map(({ guess }) => guess[0]))).toEqual([
    ['red', 'green'],
    ['blue', 'green'],
  ]);
});

test('a request delivered twice changes nothing and gets the same speech', async () => {
  const echo = await startGame(night, SECRET);
  const { request, response } = (await echo.say('red red')).exchanges[0]!;
  expect((await night.skill(request)).response.outputSpeech).toEqual(response.response.outputSpeech);
  expect(viewOf(await echo.wait(0))).toMatchObject({ partial: ['red', 'red'], turns: [] });
});

test('"delete my data" confirms, then erases the account', async () => {
  const echo = await startGame(night, SECRET);
  const stored = () => night.services.table.read(ACCOUNT, keysOf(echo.userId, '').accountKey, noDeadline);
  await converse(
    echo,
    `
    You: delete my data
    Alexa: That erases every game, score, setting and deck on this account, for good. Shall I delete it all?
    You: no`,
  );
  expect(await stored()).toBeDefined();
  await echo.say('delete my data');
  expect(await echo.say('yes')).toMatchObject({ session: 'closed', view: null });
  expect(await stored()).toBeUndefined();
});

test('a question left open in an earlier session is not answered by a stray yes', async () => {
  const last = await converse(
    await startGame(night, SECRET),
    `
    You: delete my data
    Wait: 3600
    You: Alexa, open color code
    You: yes`,
  );
  expect(last.view).toMatchObject({ over: false });
});

test('a request for another skill is rejected', async () => {
  const { request } = (await night.echo().say('Alexa, open color code')).exchanges[0]!;
  const foreign = JSON.parse(
    JSON.stringify(request).replaceAll('amzn1.ask.skill.local', 'amzn1.ask.skill.other'),
  );
  await expect(night.skill(foreign)).rejects.toThrow(/verification failed/);
});

test('a multi-value slot is read as its words in order', async () => {
  const echo = await startGame(night, SECRET);
  const { request } = (await echo.say('all red')).exchanges[0]!;
  const values = SECRET.split(' ').map((value) => ({ type: 'Simple', value }));
  const intent = {
    name: 'GuessColorsIntent',
    slots: { colorOne: { name: 'colorOne', slotValue: { type: 'List', values } } },
  };
  await night.skill({ ...request, request: { ...request.request, requestId: 'list', intent } });
  expect(viewOf(await echo.wait(0)).won).toBe(true);
});

test('an open question does not follow the players into another game', async () => {
  const echo = night.echo();
  await converse(echo, 'You: Alexa, ask color code to start a spy party');
  await converse(
    await startGame(night, SECRET, { echo }),
    `
    You: I give up
    You: play secret agents
    Alexa: Back to Secret Agents. …
    You: yes
    You: play color code
    Alexa: Back to Color Code. You're on turn one, …`,
  );
});

test("one game's set phrase is no word in another", async () => {
  const echo = night.echo();
  await echo.say('Alexa, ask color code to play convergence');
  await echo.say('with you');
  for (const phrase of ['a smaller game', 'with you', 'out loud'])
    expect((await echo.say(phrase)).view).toMatchObject({ game: 'convergence', rounds: [] });
});

test('a whole guess goes to the unfinished game that it was meant for', async () => {
  await converse(
    await startGame(night, SECRET),
    `
    You: play convergence with you
    You: Alexa, ask color code to guess red, blue, green, green
    Alexa: Back to Color Code. Red, blue, green, green: one in the right slot, …`,
  );
});
