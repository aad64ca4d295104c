import { allGames } from '../../lambda/games/registry';
import { startGameNight } from '../support/game-night';
import { Evening } from '../support/random-player/evening';

// `npm run test:long` raises the number of steps. A failure names its seed, for RANDOM_SEED.
const STEPS = Number(process.env.RANDOM_STEPS ?? 1000);
const FIRST_SEED = Number(process.env.RANDOM_SEED ?? 1);
const MOST_FAILURES = 8;

test(
  `${STEPS} random steps cause no crash, refused response or leak, and leave games that can be finished`,
  async () => {
    const finished = new Set<string>();
    const failures: string[] = [];
    for (let seed = FIRST_SEED, steps = 0; steps < STEPS && failures.length < MOST_FAILURES; seed++) {
      const night = await startGameNight({ seed, deployment: { siteUrl: 'https://example.com' } });
      const evening = new Evening(night, `evening ${seed}`);
      try {
        if (seed % 3 === 0) await evening.startNight();
        for (let left = 10 + ((seed * 37) % 150); left > 0; left--, steps++) await evening.step();
        for (const game of await evening.finish()) finished.add(game);
        expect(night.logs.filter(({ level }) => level === 'error')).toEqual([]);
      } catch (error) {
        failures.push(`Seed ${seed}: ${error.message.slice(0, 600)}\n${evening.story.slice(-6).join('\n')}`);
      } finally {
        await night.close();
      }
    }
    expect(failures.join('\n\n')).toBe('');
    // One replayed evening can't reach every game.
    if (STEPS > 1)
      expect([...finished].sort()).toEqual(
        allGames()
          .map(({ id }) => id)
          .sort(),
      );
  },
  60_000 + STEPS * 60,
);
