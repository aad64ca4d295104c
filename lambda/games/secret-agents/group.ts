import type { GroupPlay } from '../../game/group';
import { placesIn, withPlayers } from './rules/night';
import type { Types } from './rules/types';

export const group: GroupPlay<Types> = {
  // Everyone needs a phone, and it takes a crowd to hide in.
  suits: ({ size, phones, kids }) =>
    phones < 4 || phones < size - 1 ? 0 : kids || size < 6 ? 1 : size > 8 ? 3 : 2,
  forKids: { easy: true },
  result: placesIn,
  regroup: (state, players, { random }) => ({ state: withPlayers(state, players, random), events: [] }),
};
