import { randomUUID } from 'node:crypto';
import { startGame, viewOf } from '../support/color-code';
import { converse } from '../support/dialogue';
import { startGameNight, type Echo, type GameNight } from '../support/game-night';

const DAY_MS = 24 * 60 * 60 * 1000;
const DAILY = 'Alexa, ask color code to play the daily code';

let night: GameNight;
let now = Date.parse('2027-02-20T18:00:00Z');
beforeAll(async () => void (night = await startGameNight({ seed: 1, now: () => now })));
afterAll(() => night.close());

/** A stranger gives up, and so hears the code. */
async function todaysCode(where = night) {
  const echo = where.echo();
  await echo.say(DAILY);
  await echo.say('I give up');
  return viewOf(await echo.say('yes')).secret!.join(' ');
}

async function crackToday(echo: Echo) {
  await echo.say(DAILY);
  return (await echo.say(await todaysCode())).speech;
}

function twoEchoes() {
  const account = randomUUID();
  return [night.echo(undefined, { account }), night.echo(undefined, { account })];
}

test('it starts at once, by voice, with four slots and six colors and no secret in view', async () => {
  const reply = await night.echo().say(DAILY);
  expect(reply.speech).toMatch(/^Here's today's code, the same for everyone\..*What's your first guess\?$/);
  expect(viewOf(reply)).toMatchObject({ mode: 'daily', slots: 4, secret: null });
  expect(viewOf(reply).colors).toHaveLength(6);
});

test('everybody gets one code a day, even when the first players arrive together', async () => {
  now += DAY_MS;
  const codes = await Promise.all([todaysCode(), todaysCode(), todaysCode()]);
  expect(new Set(codes).size).toBe(1);
  now += DAY_MS;
  expect(await todaysCode()).not.toBe(codes[0]);
});

test('the date does not decide the code: another deployment draws its own', async () => {
  const elsewhere = await startGameNight({ seed: 2, now: () => now });
  const theirs = await todaysCode(elsewhere).finally(() => elsewhere.close());
  expect(theirs).not.toBe(await todaysCode());
});

describe('one attempt', () => {
  test('asking again resumes it, and after giving up there is no second try', async () => {
    await converse(
      night.echo(),
      `
      You: ${DAILY}
      You: all red
      Wait: 60
      You: ${DAILY}
      Alexa: You're on turn two of the daily code. …
      You: I give up
      You: yes
      You: daily code
      Alexa: You've already had your try at today's code. The next one comes in about six hours. Would you like an ordinary game?`,
    );
  });

  test('of two Echoes in one account that ask together, one gets it', async () => {
    const replies = await Promise.all(twoEchoes().map((echo) => echo.say(DAILY)));
    expect(replies.filter(({ view }) => view !== null)).toHaveLength(1);
    expect(replies.find(({ view }) => view === null)?.speech).toMatch(
      /^You've had your one start at today's code/,
    );
  });

  test('an Echo that agrees too late keeps the game that it had', async () => {
    const [kitchen, bedroom] = twoEchoes();
    await startGame(night, 'red green', { echo: kitchen });
    await converse(
      kitchen,
      `
      You: blue blue
      You: play the daily code
      Alexa: That would end your game of Color Code. Start a new one anyway?`,
    );
    await bedroom.say(DAILY);
    const reply = await kitchen.say('yes');
    expect(reply.speech).toMatch(/^You've already had your try at today's code\./);
    expect(viewOf(reply)).toMatchObject({ mode: 'classic', slots: 2 });
  });

  test.each(['new game', 'play again', 'guess my code'])(
    '"%s" asks first, even before any guess',
    async (sentence) => {
      const reply = await converse(
        night.echo(),
        `
      You: ${DAILY}
      You: ${sentence}
      Alexa: That would end your only try at the daily code. Start a new one anyway?
      You: no`,
      );
      expect(viewOf(reply).mode).toBe('daily');
    },
  );

  test.each([0, 1])('"play again" %i days later gives an ordinary game', async (days) => {
    const echo = night.echo();
    await crackToday(echo);
    now += days * DAY_MS;
    const reply = await echo.say('play again');
    expect(reply.speech).toMatch(/^I've hidden a code of four slots/);
    expect(viewOf(reply)).toMatchObject({ mode: 'classic', day: null, over: false });
    expect(viewOf(reply).colors).toHaveLength(6);
  });
});

describe('the streak', () => {
  test('it grows day by day, and a missed day ends it', async () => {
    const echo = night.echo();
    expect(await crackToday(echo)).toContain('to build a streak');
    now += DAY_MS;
    expect((await echo.say("what's my streak")).speech).toContain(
      "Your daily streak is one day, and today's code is waiting.",
    );
    expect(await crackToday(echo)).toContain("That's two days in a row!");
    expect((await echo.say('daily code')).speech).toMatch(/^You already cracked today's code, in one turn\./);
    now += 2 * DAY_MS;
    expect((await echo.say('my stats')).speech).toContain('To start a streak');
    expect(await crackToday(echo)).not.toContain('in a row');
  });

  test('giving up ends it', async () => {
    const echo = night.echo();
    await crackToday(echo);
    now += DAY_MS;
    await converse(
      echo,
      `
      You: daily code
      You: I give up
      You: yes
      You: my stats
      Alexa: You've won one game, in one turn. You have no daily streak just now. …`,
    );
  });

  test('a code finished after midnight counts for the day it began', async () => {
    const echo = night.echo();
    const code = await todaysCode();
    await echo.say(DAILY);
    now += DAY_MS;
    expect(viewOf(await echo.say(code)).won).toBe(true);
    expect(await crackToday(echo)).toContain('two days in a row');
  });
});

test('stats give the games won and their average turns', async () => {
  const echo = night.echo();
  expect((await echo.say('Alexa, ask color code for my stats')).speech).toMatch(
    /^You haven't won a game of Color Code yet\./,
  );
  for (const guesses of [['red'], ['blue', 'red']]) {
    await startGame(night, 'red', { echo });
    for (const guess of guesses) await echo.say(guess);
  }
  expect((await echo.say('my stats')).speech).toMatch(/^You've won two games, in 1\.5 turns on average\./);
});

test('a daily code that a new game replaced is over, and she says when the next comes', async () => {
  await converse(
    night.echo(),
    `
    You: ${DAILY}
    You: play again
    You: yes
    You: daily code
    Alexa: You've already had your try at today's code. The next one comes in about six hours. …`,
  );
});

describe("days in the Echo's time zone", () => {
  const LOS_ANGELES = { timeZone: 'America/Los_Angeles' };
  const at = (time: string) => void (now = Date.parse(time));
  const dayOn = async (echo: Echo) => viewOf(await echo.say(DAILY)).day;
  afterEach(() => jest.restoreAllMocks());

  async function codeIn(timeZone: string) {
    const echo = night.echo(undefined, { timeZone });
    await converse(echo, `You: ${DAILY}\nYou: I give up`);
    return viewOf(await echo.say('yes')).secret!.join(' ');
  }

  async function crack(echo: Echo) {
    await echo.say(DAILY);
    return (await echo.say(await codeIn(echo.settings.timeZone ?? 'UTC'))).speech;
  }

  test('Monday at three and Tuesday at five in Los Angeles are a streak of two', async () => {
    const echo = night.echo(undefined, LOS_ANGELES);
    at('2027-06-07T15:00-07:00');
    await crack(echo);
    at('2027-06-08T17:00-07:00');
    expect(await crack(echo)).toContain("That's two days in a row!");
    expect((await echo.say(DAILY)).speech).toContain('The next one comes in about seven hours.');
  });

  test('a date has one code, wherever and whenever it is that date', async () => {
    at('2027-06-20T00:30+14:00');
    const first = await codeIn('Pacific/Kiritimati');
    at('2027-06-20T23:30-11:00');
    expect(await codeIn('Pacific/Pago_Pago')).toBe(first);
  });

  test('a change of zone gives no second try, and keeps the streak', async () => {
    at('2027-07-01T02:00Z');
    const echo = night.echo();
    await crack(echo);
    await echo.configure(LOS_ANGELES);
    expect((await echo.say(DAILY)).speech).toMatch(/^You already cracked.* in about 29 hours\./);
    expect((await echo.say('my stats')).speech).toContain('Your daily streak is one day.');
  });

  test('a streak counted in UTC survives the date that Sydney skips', async () => {
    const echo = night.echo();
    at('2027-07-12T08:00+10:00');
    await crack(echo);
    await echo.configure({ timeZone: 'Australia/Sydney' });
    at('2027-07-13T08:00+10:00');
    expect(await crack(echo)).toContain("That's two days in a row!");
  });

  test('Amazon is asked once a session, and only where the date matters', async () => {
    const asked = jest.spyOn(night.settingsApi, 'invoke');
    const echo = night.echo(undefined, LOS_ANGELES);
    await startGame(night, 'red green', { echo });
    await converse(echo, 'You: red green');
    expect(asked).not.toHaveBeenCalled();
    await converse(echo, 'You: daily code\nYou: my stats\nYou: stop\nYou: Alexa, open color code');
    const [reads, writes] = [
      jest.spyOn(night.services.table, 'read'),
      jest.spyOn(night.services.table, 'write'),
    ];
    await echo.say('all red');
    // The second read is the simulator's own, for the reply's view.
    expect([asked, reads, writes].map(({ mock }) => mock.calls.length)).toEqual([1, 2, 1]);
  });

  test.each([
    ['fails', () => Promise.reject(new Error('down'))],
    ['hangs', () => new Promise<never>(() => {})],
    ['names no zone', async () => ({ statusCode: 200, headers: [], body: '"Mars/Olympus"' })],
  ])('when Amazon %s, it is the last known zone and then UTC', async (_, answer) => {
    at('2027-08-02T02:00Z');
    const [known, unknown] = [night.echo(undefined, LOS_ANGELES), night.echo(undefined, LOS_ANGELES)];
    await known.say('Alexa, ask color code for my stats');
    jest.spyOn(night.settingsApi, 'invoke').mockImplementation(answer);
    expect([await dayOn(known), await dayOn(unknown)]).toEqual(['2027-08-01', '2027-08-02']);
  });
});
