import { defineGame } from '../../game';
import { group } from './group';
import { rooms } from './rooms';
import { rules } from './rules';
import type { Types } from './rules/types';
import { screen } from './screen';
import { voice } from './voice';
import { withTeams } from './voice/teams';

export const game = defineGame<Types>({
  id: 'code-words',
  title: 'Code Words',
  aliases: [
    'codewords',
    'code word',
    'word game',
    'word one',
    'team game',
    'team one',
    'team word game',
    'clue game',
    'card game',
    'one with the clues',
    'one where you give clues',
    'codenames',
    'code names',
  ],
  pitch: "you find your team's cards from one-word clues.",
  rules,
  voice: withTeams(voice),
  group,
  screen,
  rooms,
});
