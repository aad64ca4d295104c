import { COLORS } from '../../lambda/game/colors';
import { pick, seededRandom } from '../../lambda/core/random';
import { startGame, viewOf } from '../support/color-code';
import { startFaultyProxy, type Fault } from '../support/faulty-proxy';
import { startGameNight, type GameNight } from '../support/game-night';
import { phonesOf } from '../support/phone';
import { tableAt } from '../support/table';

// `npm run test:long` raises the number of moves.
const MOVES = Number(process.env.FAULT_MOVES ?? 40);
const PLAYERS = Math.ceil(MOVES / 10);
const AT_ONCE = 4;
const TIMEOUT_MS = 60_000 + MOVES * 500;

const often = (fault: Fault) => Array<Fault>(6).fill(fault);
const FAULTS: Fault[] = ['hang', ...often('throttle'), ...often('fail'), ...often('drop-reply')];

let night: GameNight, proxy: Awaited<ReturnType<typeof startFaultyProxy>>;
beforeAll(async () => {
  night = await startGameNight({ seed: 1 });
  proxy = await startFaultyProxy(night.endpoint);
  night.services.table = tableAt(proxy.endpoint);
});
afterAll(async () => {
  night.services.table.close();
  await proxy.close();
  await night.close();
});

interface Player {
  play(): Promise<void>;
  check(): Promise<void>;
}

/**
 * While they play, nearly half of all calls go wrong, so that the SDK's own retries often run out. Players have an
 * item each, and sit out those retries side by side.
 */
async function duringFaults(begin: () => Promise<Player>) {
  for (let done = 0; done < PLAYERS; done += AT_ONCE) {
    const players: Player[] = [];
    while (players.length < Math.min(AT_ONCE, PLAYERS - done)) players.push(await begin());
    const random = seededRandom(proxy.operations.length);
    proxy.faultFor = () => (random() < 0.45 ? pick(random, FAULTS) : undefined);
    await Promise.all(players.map(({ play }) => play())).finally(() => (proxy.faultFor = () => undefined));
    for (const { check } of players) await check();
  }
}

async function voicePlayer(): Promise<Player> {
  const echo = await startGame(night, 'teal teal', { colors: 9 });
  const guesses = Array.from({ length: 10 }, (_, n) => `${COLORS[n % 8]} ${COLORS[Math.floor(n / 8)]}`);
  const scored: string[] = [];
  return {
    async play() {
      for (const guess of guesses) {
        const { speech } = await echo.say(guess);
        expect(speech).toMatch(/none of those are in the code|couldn't confirm that move/);
        if (!speech.includes('confirm')) scored.push(guess);
      }
    },
    async check() {
      const stored = viewOf(await echo.say('where were we')).turns.map(({ guess }) => guess.join(' '));
      expect(stored).toEqual(expect.arrayContaining(scored));
      expect(stored).toEqual(guesses.filter((guess) => stored.includes(guess)));
    },
  };
}

async function phonePlayer(): Promise<Player> {
  const phones = phonesOf(night);
  const host = await phones.open('code-words', { houseRules: true });
  const guesser = await phones.sit(host.code, { team: 'both', role: 'guesser' });
  return {
    async play() {
      for (let turn = 1; turn <= 10; turn++) {
        let answer;
        for (let tries = 0; tries < 30 && answer?.status !== 200; tries++) {
          answer = await guesser.tryMove({ id: `pass ${turn}`, type: 'pass' });
          expect([200, 503]).toContain(answer.status);
        }
        expect(answer.body.turn).toBe(turn + 1);
      }
    },
    check: async () => expect((await host.view()).turn).toBe(11),
  };
}

test(
  'by voice, every scored guess is stored once and in order, whatever the table does',
  () => duringFaults(voicePlayer),
  TIMEOUT_MS,
);

test(
  'by phone, a move sent again until it is acknowledged counts exactly once',
  () => duringFaults(phonePlayer),
  TIMEOUT_MS,
);

test('nothing ever scanned or queried the table', () => {
  expect(new Set(proxy.operations)).toEqual(new Set(['GetItem', 'PutItem', 'UpdateItem']));
});
