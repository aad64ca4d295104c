import type { JSX } from 'preact';
import type { View } from '../../../../lambda/games/code-words/rules/types';
import { Steps, type Step } from '../../shell/parts';

const GOALS: Record<View['settings']['mode'], Step[]> = {
  teams: [
    [
      'Take a seat,',
      'as Red or Blue. Each team has one CodeMaster, who sees the key, and any number of guessers.',
    ],
    ['Find all your team’s cards', 'before the other team finds theirs.'],
  ],
  together: [
    ['Take a seat.', 'Everyone is on one team, with Alexa. Only the CodeMaster sees the key.'],
    ['Find all your cards,', 'in as few turns as you can.'],
  ],
  'two-way': [
    [
      'Take a seat.',
      'You see one side of the key and Alexa sees the other, and you take turns to give clues.',
    ],
    ['Find the cards on both sides,', 'in as few turns as you can.'],
  ],
};

const TURN: Step[] = [
  ['A clue is one word and a number,', 'such as “ocean, 2” for two cards. It can’t be a word on the board.'],
  [
    'Guess one card at a time.',
    'A right card earns another guess, up to one more than the number. Pass when you are unsure.',
  ],
];
const HOUSE_TURN: Step[] = [
  ['House rules are on:', 'give any clue you like, and turn cards over at any time.'],
];

export function Handout({ view: { settings } }: { view: View }): JSX.Element {
  const loss = settings.deaths > 0 ? ' A death card loses the game at once.' : '';
  const turn = settings.houseRules ? HOUSE_TURN : TURN;
  return <Steps steps={[...GOALS[settings.mode], ...turn, ['A wrong card', `ends the turn.${loss}`]]} />;
}
