import { listOf, numberChoices, numberWord, type QuestionLines } from '../../../../game';
import { sayable } from '../../../../words/safety';
import type { Options } from '../../rules/types';

export function spokenDecks(names: string[]): string {
  return `The decks are ${listOf(names.map(sayable))}.`;
}

export const SETUP_LINES = {
  anyNumber: 'Any number. One to three play together with my clues, and four or more make two teams.',
  nobody: 'It takes at least one.',
  teams: "Then it's Red against Blue.",
  needPhone: 'Then you need one phone, since my screen would show the key to everyone.',
  sayDeaths: 'Then say how many death cards you want.',
  hostOnly: 'Only the host can change the settings.',
  sizes: (least: number, most: number) =>
    `A board has ${numberWord(least)} to ${numberWord(most)} cards on each side.`,
  noSuchDeck: (heard: string, names: string[]) =>
    `There's no deck called ${sayable(heard)}. ${spokenDecks(names)}`,
  noDeaths: "I didn't catch how many death cards.",
  whoStarts: 'Either Red or Blue starts.',
  chooseDeck: 'To choose, say: use the animals deck.',
  clueStyles: 'My clues can be cautious, normal or bold.',
};

export const SETUP_QUESTIONS = {
  howMany: {
    ask: 'How many are playing Code Words?',
    help: 'One to three people can play together, with clues from me. Four or more play Red against Blue. To skip ahead, say two teams.',
    choices: [...numberChoices({ least: 1, most: 3 }), { label: '4 or more', answer: '4' }],
    examples: ['two', 'six of us', 'two teams'],
  },
  together: {
    lead: ["Let's team up: you guess, and I give the clues, unless you ask to take turns."],
    ask: 'Shall we play that way?',
    help: 'Say yes to play together, with my clues. Say take turns for the two-way game, where we both give clues. Say no for Red against Blue, or say: you guess, to give me the clues.',
    choices: [{ label: 'Yes' }, { label: 'Take turns' }, { label: 'No' }],
    examples: ['yes', 'take turns', 'two teams', 'you guess'],
  },
  phones: {
    ask: 'Do you have a phone, to show the secret key?',
    help: 'Whoever gives clues has to see which cards are whose. One phone is enough, with nothing to install. Without one, I can give the clues.',
    examples: ['we have phones', 'no phones'],
  },
  phoneForSide: {
    ask: 'Do you have a phone, to show your side of the key?',
    help: 'To give me clues, you have to see which cards I must find. Any phone can show that, with nothing to install. Without one, a speaker can send it to your Alexa app.',
    examples: ['we have phones', 'no phones'],
  },
  herClues: (mode: Options['mode'], screen: boolean) => ({
    lead: [
      mode === 'teams'
        ? 'Then I can be CodeMaster for both teams, Red against Blue.'
        : 'Then I can give the clues.',
    ],
    ask: 'Shall we play that way?',
    help: `Say yes, and I give the clues. ${screen ? 'To give your own, you need one phone.' : 'Say no, and I send the key to your Alexa app, for you to give your own.'}`,
    examples: ['yes', 'we have phones'],
  }),
  smallerBoard: {
    ask: 'With no screen, four by four is easiest to follow. Shall we use that board?',
    help: 'Say yes for sixteen cards, no for the usual twenty-five, or any size from four by four to seven by seven.',
    examples: ['yes', 'five by five'],
  },
  oneDeath: (problem: string) => ({
    lead: [problem],
    ask: 'Shall I use just one?',
    help: 'Say yes, or how many death cards you want, or a bigger board.',
    examples: ['yes', 'two death cards'],
  }),
} satisfies QuestionLines;
