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

/** Nearly half of all calls go wrong, so that the SDK's own retries often run out. */
async function duringFaults(work: () => Promise<void>) {
  const random = seededRandom(proxy.operations.length);
  proxy.faultFor = () => (random() < 0.45 ? pick(random, FAULTS) : undefined);
  await work().finally(() => (proxy.faultFor = () => undefined));
}

test(
  'by voice, every scored guess is stored once and in order, whatever the table does',
  async () => {
    for (let player = 0; player < PLAYERS; player++) {
      const echo = await startGame(night, 'teal teal', { colors: 9 });
      const guesses = Array.from({ length: 10 }, (_, n) => `${COLORS[n % 8]} ${COLORS[Math.floor(n / 8)]}`);
      const scored: string[] = [];
      await duringFaults(async () => {
        for (const guess of guesses) {
          const { speech } = await echo.say(guess);
          expect(speech).toMatch(/none of those are in the code|couldn't confirm that move/);
          if (!speech.includes('confirm')) scored.push(guess);
        }
      });
      const stored = viewOf(await echo.say('where were we')).turns.map(({ guess }) => guess.join(' '));
      expect(stored).toEqual(expect.arrayContaining(scored));
      expect(stored).toEqual(guesses.filter((guess) => stored.includes(guess)));
    }
  },
  TIMEOUT_MS,
);

test(
  'by phone, a move sent again until it is acknowledged counts exactly once',
  async () => {
    const phones = phonesOf(night);
    for (let player = 0; player < PLAYERS; player++) {
      const host = await phones.open('code-words', { houseRules: true });
      const guesser = await phones.sit(host.code, { team: 'both', role: 'guesser' });
      await duringFaults(async () => {
        for (let turn = 1; turn <= 10; turn++) {
          let answer;
          for (let tries = 0; tries < 30 && answer?.status !== 200; tries++) {
            answer = await guesser.tryMove({ id: `pass ${turn}`, type: 'pass' });
            expect([200, 503]).toContain(answer.status);
          }
          expect(answer.body.turn).toBe(turn + 1);
        }
      });
      expect((await host.view()).turn).toBe(11);
    }
  },
  TIMEOUT_MS,
);

test('nothing ever scanned or queried the table', () => {
  expect(new Set(proxy.operations)).toEqual(new Set(['GetItem', 'PutItem', 'UpdateItem']));
});
