import { codeOf, colorName } from '../../../lambda/games/color-code/rules/code';
import { candidates } from '../../../lambda/games/color-code/rules/deduction';
import { everydayWords } from '../../../lambda/words/meaning/model';
import type { Echo, Reply } from '../game-night';
import type { Dice } from './dice';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- Each entry knows its own game's views.
type Json = any;

/** What the random player must know of a game. */
interface Knowledge {
  openings: string[];
  seat?(dice: Dice): object;
  phoneMove?(dice: Dice, view: Json): object;
  /** Words in a seat's own view that nobody else may get, for now. */
  secretsIn?(seatView: Json): string[];
  /** Whether a public view holds something that it must not. */
  leaks(view: Json): boolean;
  /** Whether a seat's own view holds something that it must not. */
  leaksToSeat?(seatView: Json): boolean;
  /** One step towards the end of the game. */
  advance(echo: Echo, view: Json, dice: Dice): Promise<Reply>;
}

const word = (dice: Dice) => (dice.chance(0.15) ? dice.junk() : dice.any(everydayWords()));
const name = (dice: Dice) => (dice.chance(0.3) ? dice.hostile() : dice.any(['Ada', 'Bo', 'Cy', 'Di', 'Ed']));
const hiddenCards = (view: Json) => view.cards.filter(({ revealed }) => !revealed);

/** Never a real word, so that finding it in a reply can only mean a leak. */
const CANARY = 'zqx';
const canary = (dice: Dice) => CANARY + Array.from({ length: 6 }, () => dice.any([...'bcdfghjk'])).join('');

async function confirmed(echo: Echo, sentence: string): Promise<Reply> {
  await echo.say(sentence);
  return echo.say('yes');
}

export const KNOWLEDGE: Record<string, Knowledge> = {
  'color-code': {
    openings: [
      'start a game with four slots and six colors by voice',
      'start a game with three slots and three colors with buttons',
      'play the daily code',
      'guess my code',
    ],
    phoneMove: (dice, view) => ({ type: 'guess', colors: view.code.map(() => dice.any(view.colors)) }),
    leaks: (view) => !view.over && view.secret !== null,
    async advance(echo, view) {
      const turns = view.turns.map((turn) => ({ ...turn, guess: codeOf(turn.guess) }));
      const [code] = candidates({ slots: view.slots, colors: view.colors.length }, turns);
      if (view.mode === 'breaker') return code ? echo.say('you got it') : confirmed(echo, 'I give up');
      return echo.say(`guess ${code!.map(colorName).join(' ')}`);
    },
  },

  'code-words': {
    openings: ['play code words', 'play code words with two teams', 'play code words two way'],
    seat: (dice) => ({
      name: name(dice),
      team: dice.any(['red', 'blue', 'both']),
      role: dice.any(['master', 'guesser']),
    }),
    phoneMove: (dice, view) => ({
      type: dice.any([
        'clue',
        'clue',
        'guess',
        'guess',
        'guess',
        'pass',
        'different-clue',
        'appeal',
        'allow',
        'deny',
      ]),
      word: dice.chance(0.5) ? dice.any<Json>(view.cards).word : word(dice),
      count: dice.any([0, 1, 2, 3, 'unlimited']),
    }),
    leaks: (view) =>
      !view.over &&
      (hiddenCards(view).some((card) => card.role !== null || 'back' in card) ||
        view.clues.some(({ targets }) => targets)),
    // In the two-way game, the cards that the people must find are on Alexa's side of the key alone.
    leaksToSeat: (view) =>
      view.settings.mode === 'two-way' &&
      !view.over &&
      (hiddenCards(view).some(({ role }) => role === 'red') || view.clues.some(({ targets }) => targets)),
    advance: (echo, view, dice) =>
      view.clue || view.settings.houseRules
        ? echo.intent('AnswerIntent', {
            word: hiddenCards(view).find(({ missedBy }) => missedBy !== view.team).word,
          })
        : echo.say(`the clue is ${dice.any(everydayWords())} for two`),
  },

  convergence: {
    openings: ['play convergence', 'play convergence with five players', 'find me a partner'],
    seat: (dice) => ({ name: name(dice) }),
    phoneMove: (dice) => ({
      type: dice.any(['word', 'word', 'word', 'word', 'vote', 'fresh-start']),
      word: dice.chance(0.6) ? canary(dice) : word(dice),
      counts: dice.chance(0.5),
    }),
    secretsIn: (view) => (view.word?.startsWith(CANARY) && !view.over ? [view.word] : []),
    leaks: (view) => view.word !== null,
    // Only a partner can make the words meet, so what one player can always do is call it off.
    advance: (echo) => confirmed(echo, 'I give up'),
  },

  'secret-agents': {
    openings: ['start a spy party', 'start an undercover spy party'],
    seat: (dice) => ({ number: 1 + dice.below(8), name: name(dice) }),
    phoneMove: (dice, view) => ({
      type: dice.any([
        'report',
        'report',
        'report',
        'intercept',
        'unmask',
        'message',
        'block',
        'leave',
        'join',
      ]),
      agent: dice.below(9),
      word: dice.chance(0.3) ? undefined : dice.any([word(dice), ...(view.words ?? [])]),
      name: name(dice),
      text: dice.hostile(),
    }),
    secretsIn: (view) => (view.over ? [] : (view.words ?? [])),
    leaks: (view) =>
      'words' in view ||
      'inbox' in view ||
      (!view.over && view.settings.mode === 'undercover' && 'agents' in view),
    advance: (echo) => confirmed(echo, 'end the party'),
  },
};
