import { defineGame } from '../../game';
import { rules } from './rules';
import type { Types } from './rules/types';
import { screen } from './screen';
import { voice } from './voice';
import { buttons } from './voice/buttons';

export const game = defineGame<Types>({
  id: 'color-code',
  title: 'Color Code',
  aliases: ['color game', 'color codes'],
  pitch: 'you crack my secret sequence of colors.',
  rules,
  voice,
  screen,
  buttons,
});
