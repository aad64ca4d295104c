import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as solo from '../../examples/games/higher-or-lower';
import * as withPhones from '../../examples/games/higher-or-lower-phones';
import { allGames, REGISTRY } from '../../lambda/games/registry';
import { converse } from '../support/dialogue';
import { startGameNight, type Echo, type GameNight } from '../support/game-night';
import { matcherOf } from '../support/models';
import { phonesOf } from '../support/phone';

const ROOT = join(__dirname, '../..');
const START = 'You: Alexa, ask color code to play higher or lower';
let night: GameNight;

function registered(game: object) {
  beforeAll(async () => {
    REGISTRY['higher-or-lower'] = () => game;
    night = await startGameNight({ seed: 1, matcher: matcherOf(allGames()) });
  });
  afterAll(() => night.close());
}

async function bisect(echo: Echo) {
  let reply = await echo.say('where were we');
  for (let guesses = 0; guesses < 7 && !reply.view.over; guesses++)
    reply = await echo.say(`I guess ${Math.floor((reply.view.low + reply.view.high) / 2)}`);
  return reply;
}

describe('solo', () => {
  registered(solo);

  it("is played to the end, and again, with the session's commands and its own", async () => {
    const echo = night.echo();
    await converse(
      echo,
      `${START}
       Alexa: I'm thinking of a number from one to a hundred. What's your guess?
       You: give me a hint
       Alexa: Halfway is 50. What's your guess?
       You: one
       Alexa: Higher. What's your guess?
       You: one
       Alexa: It's from 2 to 100. What's your guess?
       You: stop
       You: Alexa, ask color code what's the range
       Alexa: It's from 2 to 100. What's your guess?`,
    );
    expect((await bisect(echo)).speech).toMatch(/^That's it, in \w+ guesses! Play again/);
    await converse(echo, "You: yes\nAlexa: I'm thinking of a number…");
  });

  it("gets no answer from another game to a command that it doesn't have", () =>
    converse(
      night.echo(),
      `${START}\nYou: what's my best score\nAlexa: That isn't part of Higher or Lower. …`,
    ));

  it('leaves "I guess two" to Convergence', () =>
    converse(
      night.echo(),
      `${START}\nYou: play convergence with you\nYou: I guess two\nAlexa: You said two…`,
    ));

  it('is in a menu that scrolls, and has a screen of its own', async () => {
    const echo = night.echo(undefined, { screen: true });
    await echo.say('Alexa, open color code');
    expect(JSON.stringify(echo.screen)).toMatch(/"Sequence".*"play","higher-or-lower"/);
    await echo.tap(['play', 'higher-or-lower']);
    expect(JSON.stringify(echo.screen)).toMatch(/Higher or Lower.*What's your guess/);
  });

  it('takes under 120 lines, all of which the tutorial shows', () => {
    const folder = join(ROOT, 'examples/games/higher-or-lower');
    const sources = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
    expect(sources.join('').split('\n').length).toBeLessThan(120);
    for (const source of sources)
      expect(readFileSync(join(ROOT, 'docs/adding-a-game.md'), 'utf8')).toContain(source);
  });
});

describe('with phones', () => {
  registered(withPhones);

  it("gives its room's code, and tells what the phones did", async () => {
    const echo = night.echo();
    const { view } = await converse(echo, `${START}\nAlexa: I'm thinking… The room code is…`);
    const phone = await phonesOf(night).sit(view.room, { name: 'Ada' });
    expect(await phone.move({ type: 'guess', number: 1 })).toEqual({
      game: 'higher-or-lower',
      room: view.room,
      night: null,
      me: { name: 'Ada', seated: true },
      low: 2,
      high: 100,
      guesses: 1,
      over: false,
      seats: [{ seat: 1, name: 'Ada' }],
    });
    expect((await phone.tryMove({ type: 'guess', number: 0 })).body.message).toBe(
      '"number" must be a whole number from 1 to 100.',
    );
    await converse(
      echo,
      "You: what's the range\nAlexa: Higher. It's from 2 to 100. …\nYou: remove Ada\nYou: yes",
    );
    expect((await phone.get()).status).toBe(401);
    expect((await bisect(echo)).view.over).toBe(true);
  });
});
