import { defineGame } from '../../../lambda/game';
import { rules, type Types } from './rules';
import { voice } from './voice';

export const game = defineGame<Types>({
  id: 'higher-or-lower',
  title: 'Higher or Lower',
  pitch: 'you find my number in as few guesses as you can.',
  rules,
  voice,
});
