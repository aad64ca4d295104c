import { defineGame } from '../../game';
import { group, rooms } from './group';
import { rules } from './rules';
import type { Types } from './rules/types';
import { screen } from './screen';
import { voice } from './voice';
import { buttons } from './voice/buttons';

export const game = defineGame<Types>({
  id: 'color-code',
  title: 'Color Code',
  aliases: [
    'color game',
    'colors game',
    'color codes',
    'color one',
    'color guessing game',
    'code breaker',
    'code cracking game',
    'mastermind',
    'bulls and cows',
  ],
  pitch: 'you crack my secret sequence of colors.',
  rules,
  voice,
  rooms,
  group,
  screen,
  buttons,
});
