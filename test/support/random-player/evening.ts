import { deviceView } from '../../../simulator/device-view';
import type { Echo, GameNight, Reply } from '../game-night';
import { handsetsOf, type Handset } from '../handset';
import { phonesOf, type Answer, type Phone, type Phones } from '../phone';
import { diceFor, LIVE_MARKUP, type Dice } from './dice';
import { KNOWLEDGE } from './games';

const MOST_STEPS_TO_FINISH = 120;
const OPENINGS = Object.values(KNOWLEDGE).flatMap(({ openings }) => openings);

const NIGHT_OPENINGS = [
  'start a game night with Ada, Bo and Cy',
  'start a game night',
  'we have kids',
  'what should we play',
];
const AT_A_NIGHT = [
  'skip Ada',
  "it's Bo's turn",
  'add Di and Ed',
  'remove Cy',
  'rename Bo to Flo',
  'put Ada on blue',
  'swap Ada and Bo',
  'shuffle the teams',
  'Bo wants a go',
  "Cy's going home",
  'the kids have gone to bed',
  'we have kids',
  'end the game night',
];

/** Two Echoes of one household, some phones and some handsets, doing anything at all. Every reply is checked. */
export class Evening {
  /** What was done, for the message of a failure. */
  readonly story: string[] = [];
  private readonly dice: Dice;
  private readonly echoes: Echo[];
  private readonly phones: Phones;
  private readonly handsets: Handset[];
  private readonly seated: Phone[] = [];
  private readonly last = new Map<Echo, Reply>();

  constructor(
    private readonly night: GameNight,
    seed: string,
  ) {
    this.dice = diceFor(seed);
    this.phones = phonesOf(night);
    const { handset } = handsetsOf(night);
    this.handsets = [handset(), handset(), handset()];
    this.echoes = [true, false].map((screen) => night.echo(`${seed} ${screen}`, { screen, account: seed }));
  }

  startNight(): Promise<void> {
    const [echo] = this.echoes;
    return this.voice(echo!, 'a game night', () => echo!.say(`ask color code to ${NIGHT_OPENINGS[0]}`));
  }

  async step(): Promise<void> {
    const { dice, night } = this;
    const echo = dice.any(this.echoes);
    const open = echo.state !== 'closed';
    const say = (text: string) =>
      this.voice(echo, text, () => echo.say(open ? text : `ask color code to ${text}`));
    const view = this.viewOn(dice.any(this.echoes));
    const nightRoom = this.last.get(echo)?.night?.room;
    const known = JSON.stringify(view ?? {}).match(/(?<="(word|room)":")[^"]+/g) ?? [];
    await dice.weighted<() => Promise<unknown>>([
      [
        30,
        async () =>
          say(
            dice
              .any((await deviceView(night.services, echo.userId, echo.deviceId)).suggestions)
              .replace('Alexa, ', ''),
          ),
      ],
      [16, () => say(dice.sentence(known))],
      [4, () => say(dice.any(['yes', 'no', dice.hostile(), ...known]))],
      [view ? 2 : 30, () => say(dice.any(OPENINGS))],
      [2, () => say(dice.any(this.last.get(echo)?.night ? AT_A_NIGHT : NIGHT_OPENINGS))],
      [nightRoom ? 6 : 0, () => this.joinNight(nightRoom!)],
      [view?.room ? 2 : 0, () => say(`join room ${view.room}`)],
      [7, () => this.junkIntent(echo)],
      [6, () => this.voice(echo, 'a press', () => echo.press(1 + dice.below(4)))],
      [echo.screen ? 6 : 0, () => this.tap(echo)],
      [3, () => this.voice(echo, 'silence', () => echo.wait(dice.any([3, 12, 45, 100, 400])))],
      [2, () => this.voice(echo, 'a launch', () => echo.say('open color code'))],
      [view?.room ? 5 : 1, () => this.text(view?.room)],
      [view?.room ? 8 : 0, () => this.sit(view)],
      [this.seated.length > 0 ? 16 : 0, () => this.phoneMove(dice.any(this.seated.slice(-5)))],
    ])();
  }

  /** Plays each Echo's game to its end, and says which games those were. */
  async finish(): Promise<string[]> {
    const finished: string[] = [];
    for (const echo of this.echoes) {
      await this.voice(echo, 'a launch', () => echo.say('open color code'));
      const game = this.viewOn(echo)?.game;
      if (!game || this.viewOn(echo).over) continue;
      await this.voice(echo, 'back to the game', () =>
        echo.intent('PlayGameIntent', { game: game.replace('-', ' ') }),
      );
      for (let step = 0; this.viewOn(echo)?.over === false; step++) {
        if (step === MOST_STEPS_TO_FINISH) throw new Error(`A game of ${game} could not be finished.`);
        await this.voice(echo, 'towards the end', () =>
          KNOWLEDGE[game]!.advance(echo, this.viewOn(echo), this.dice),
        );
      }
      finished.push(game);
    }
    return finished;
  }

  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- It may be any game's.
  private viewOn(echo: Echo): any {
    return this.last.get(echo)?.view;
  }

  private junkIntent(echo: Echo) {
    const [name, slots] = this.dice.junkIntent();
    return this.voice(echo, `${name} ${JSON.stringify(slots)}`, () => echo.intent(name, slots));
  }

  private tap(echo: Echo) {
    const { dice } = this;
    const verb = dice.any(['slot', 'submit', 'again', 'play', 'card', 'guess', 'pass', dice.junk(), null]);
    const args = [
      verb,
      dice.any([dice.below(5), dice.below(30), dice.any(Object.keys(KNOWLEDGE)), dice.junk(), {}]),
    ];
    return this.voice(echo, `a tap ${JSON.stringify(args)}`, () =>
      echo.tap(args, dice.chance(0.2) ? 'stale' : undefined),
    );
  }

  private async voice(echo: Echo, what: string, act: () => Promise<Reply>): Promise<void> {
    this.story.push(`Echo ${this.echoes.indexOf(echo)}: ${what}`);
    const reply = await act();
    this.story.push(`  Alexa: ${reply.speech}`);
    this.last.set(echo, reply);
    expect(reply.speech).not.toMatch(/undefined|NaN|\[object|\bnull\b/);
    for (const { outputSpeech, reprompt, directives = [] } of reply.exchanges.map(
      ({ response }) => response.response,
    )) {
      expect(JSON.stringify([outputSpeech, reprompt])).not.toMatch(LIVE_MARKUP.ssml);
      expect(JSON.stringify(directives.filter(({ type }) => type.includes('APL')))).not.toMatch(
        LIVE_MARKUP.apl,
      );
    }
    const players = reply.night?.players.map(({ name }) => name) ?? [];
    expect(new Set(players).size).toBe(players.length);
    expect([null, ...players]).toContain(reply.night?.up ?? null);
    for (const { points } of reply.night?.players ?? [])
      expect(points).toBeLessThanOrEqual(3 * reply.night!.played);
    await this.checkPublic(
      reply.view, // A room code's "P for penguin" is no leak of the code word penguin.
      JSON.stringify(reply.exchanges.map(({ response }) => response)).replace(/\b[A-Z] for [a-z-]+/g, ''),
    );
  }

  private async joinNight(room: string): Promise<void> {
    const { dice } = this;
    const name = dice.any(['Ada', 'Bo', 'Gil', 'Hal', 'Ivy', dice.hostile()]);
    const answer = this.checked(
      `joins as ${name}`,
      await this.phones.tryJoin(room, name, { claim: dice.chance(0.7) }),
    );
    if (answer.status === 200) this.seated.push(this.phones.phone(room, answer.body.token));
  }

  private async sit({ game, room }): Promise<void> {
    const seat = KNOWLEDGE[game]!.seat?.(this.dice);
    const answer = this.checked(`sits ${JSON.stringify(seat)}`, await this.phones.trySit(room, seat));
    if (answer.status === 200) this.seated.push(this.phones.phone(room, answer.body.token));
  }

  private async phoneMove(phone: Phone): Promise<void> {
    const { dice } = this;
    const seen = this.checked('looks', await phone.get());
    if (seen.status !== 200 || seen.body.game === null) return;
    if (seen.body.night && dice.chance(0.2)) {
      const own = dice.chance(0.2)
        ? { type: 'leave-room' }
        : { ...KNOWLEDGE[seen.body.game]!.seat?.(dice), type: dice.any(['sit', 'join', 'rename']) };
      return void this.checked(JSON.stringify(own), await phone.tryMove(own));
    }
    expect(KNOWLEDGE[seen.body.game]!.leaksToSeat?.(seen.body)).toBeFalsy();
    const move = KNOWLEDGE[seen.body.game]!.phoneMove!(dice, seen.body);
    const spoiled = dice.chance(0.1)
      ? { [dice.any(Object.keys(move))]: dice.any([dice.junk(), null, [], -1]) }
      : {};
    this.checked(JSON.stringify({ ...move, ...spoiled }), await phone.tryMove({ ...move, ...spoiled }));
    const { status, body, text } = this.checked(
      'the public looks',
      await this.phones.phone(phone.code).get(),
    );
    if (status === 200) await this.checkPublic(body, text);
  }

  private async text(room = 'AAAAA'): Promise<void> {
    const { dice } = this;
    const [number, junk] = [dice.below(9), dice.junk()];
    const body = dice.weighted([
      [4, `join ${room} ${dice.any([number, 'Flo', junk])}`],
      [3, `${number} ${dice.any(['', 'velvety', junk])}`],
      [2, `${dice.any(['message', 'unmask', 'block'])} ${number} ${junk}`],
      [2, dice.any(['leaving', 'back', 'score', 'words', 'rules', 'STOP', 'START', junk])],
    ]);
    this.story.push(`Text: ${body}`);
    const response = await dice.any(this.handsets).send(body.toWellFormed());
    expect(response.status).toBe(200);
    expect(await response.text()).toMatch(
      /^(<\?xml.*?>)?<Response(\/>|>(<Message>[^<>]+<\/Message>)*<\/Response>)$/,
    );
  }

  private checked(what: string, answer: Answer): Answer {
    this.story.push(`Phone: ${what} (${answer.status})`);
    expect(answer.status).toBeLessThan(500);
    if (answer.status >= 400)
      expect(answer.body).toEqual({ error: expect.any(String), message: expect.stringMatching(/\w/) });
    return answer;
  }

  private async checkPublic(view, text: string): Promise<void> {
    if (!view) return;
    const { leaks, secretsIn } = KNOWLEDGE[view.game]!;
    expect(leaks(view)).toBe(false);
    for (const phone of secretsIn ? this.seated.filter(({ code }) => code === view.room) : []) {
      const { status, body } = await phone.get();
      for (const secret of status === 200 ? secretsIn!(body) : [])
        expect(`${text} ${JSON.stringify(view)}`).not.toMatch(new RegExp(`\\b${secret}\\b`, 'i'));
    }
  }
}
