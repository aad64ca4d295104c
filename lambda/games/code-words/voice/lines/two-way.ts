import { numberWord, type AppCard, type Speech, type Wording } from '../../../../game';
import { mixOf, sharedCards } from '../../rules/options';
import { ALEXA, PEOPLE, type Options, type Team, type View } from '../../rules/types';
import type { WordsContext } from '..';
import { hiddenWords, rowsOf } from './phrases';

export const TWO_WAY_LINES = {
  keySent: "Your side of the key is on a card in the host's Alexa app, under Activity.",
  keyIsSecret:
    'My side of the key is secret until the game ends. You see yours on a phone, or in the Alexa app if you say: send the key.',
  sideDone: (team: Team) =>
    team === PEOPLE
      ? "That's all of yours, so you give the clues from here."
      : "That's all of mine, so I give the clues from here.",
  neutral: (team: Team) => `neutral on ${team === PEOPLE ? 'my' : 'your'} side`,
};

export function twoWayTask(options: Options): string {
  const cards = 2 * mixOf(options)[PEOPLE] - sharedCards(options);
  return `We have ${numberWord(cards)} cards to find between us.`;
}

export function twoWayRules({ deaths }: Options): Speech {
  return [
    'We take turns to give a clue: one word, and how many cards it fits.',
    deaths === 0 ? '' : 'A death card loses.',
  ];
}

export function askForTheirClue({ view, vary, screen }: WordsContext): Wording {
  const hasKey = view.keyOnCard || view.seats.length > 0;
  const getKey = `To see your side, ask how do phones join${screen ? '' : ', or say send the key to the app'}.`;
  return {
    ask: vary("What's your clue for me?", 'Your clue for me, please?'),
    help: `Your side of the key shows the cards that I must find. Give one word that isn't on the board, and how many of them it fits. Say: the clue is ocean for two. ${hasKey ? 'A card that was neutral on one side can still be right on the other.' : getKey}`,
    examples: ['the clue is ocean for two', 'let me think', "what's the score?", 'how do phones join?'],
  };
}

/** What the people's side of the key asks of them. */
export function sideLists(view: View): [heading: string, words: string[]][] {
  const lists: [string, string[]][] = [
    ['Give Alexa clues for', hiddenWords(view, ALEXA)],
    ['Keep her away from', hiddenWords(view, 'death')],
  ];
  return lists.filter(([, words]) => words.length > 0);
}

export function sideCard(view: View): AppCard {
  const grid = rowsOf(view).map((row, at) => `Row ${at + 1}: ${row.map(({ word }) => word).join(', ')}`);
  return {
    title: 'Code Words: your side of the key',
    text: [
      ...sideLists(view).map(([heading, words]) => `${heading}: ${words.join(', ')}.`),
      'Her side is different, so any card may be one that you must find.',
      grid.join('\n'),
    ].join('\n\n'),
  };
}
