import { defineGame } from '../../game';
import { group } from './group';
import { rooms } from './rooms';
import { rules } from './rules';
import type { Types } from './rules/types';
import { screen } from './screen';
import { voice } from './voice';
import { withParty } from './voice/party';

export const game = defineGame<Types>({
  id: 'convergence',
  title: 'Convergence',
  aliases: [
    'converge',
    'same word game',
    'say the same word',
    'word linking game',
    'matching game',
    'word matching game',
    'word matching one',
    'mind meld',
    'say the same thing',
  ],
  pitch: 'two players link words until both say the same one.',
  rules,
  voice: withParty(voice),
  screen,
  group,
  rooms,
});
