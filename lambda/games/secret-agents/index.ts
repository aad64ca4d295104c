import { defineGame } from '../../game';
import { group } from './group';
import { rooms } from './rooms';
import { rules } from './rules';
import type { Types } from './rules/types';
import { screen } from './screen';
import { texts } from './texts';
import { voice } from './voice';

export const game = defineGame<Types>({
  id: 'secret-agents',
  title: 'Secret Agents',
  aliases: ['spy party', 'spy game', 'secret agent', 'spy one', 'spies'],
  pitch: 'party guests slip code words into conversation.',
  rules,
  voice,
  screen,
  group,
  rooms,
  texts,
});
