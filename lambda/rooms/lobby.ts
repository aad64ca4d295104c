import { defineGame } from '../game/contract';
import type { GameTypes } from '../game/rules';

/** The `game` of a night's room before its first deal. Views show it as null. */
export const NO_GAME = '';

const NOT_YET = 'No game has been dealt yet.';
const refused = (): { refused: GameTypes['refusal'] } => ({ refused: { reason: 'no-game' } });

/** Stands in for a game until there is one, so that no other code has to ask. It refuses every move. */
export const LOBBY = defineGame<GameTypes>({
  id: NO_GAME,
  title: 'game night',
  pitch: '',
  rules: { setup: refused, play: refused, view: () => ({ game: NO_GAME, over: false }) },
  voice: {
    question: () => ({ ask: '', help: NOT_YET, examples: [''] }),
    narrate: () => [],
    explain: () => NOT_YET,
    recap: () => [NOT_YET],
  },
  rooms: {
    parseSettings: () => ({ value: {} }),
    parseSeat: () => ({ value: {} }),
    parseMove: () => ({ value: {} }),
    end: {},
    seats: () => [],
  },
});
