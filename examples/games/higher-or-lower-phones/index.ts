import * as z from 'zod/mini';
import { defineGame, type Rooms, type Rules, type Voice } from '../../../lambda/game';
import { integerField, nameField, parsed } from '../../../lambda/game/fields';
import { game as solo } from '../higher-or-lower';
import { rules as soloRules, type Types as Solo } from '../higher-or-lower/rules';
import { voice } from '../higher-or-lower/voice';

interface Seated {
  seats: { seat: number; name: string }[];
}

export interface Types extends Omit<Solo, 'move'> {
  state: Solo['state'] & Seated;
  move: Solo['move'] | { type: 'sit'; name?: string } | { type: 'vacate'; seat: number } | { type: 'end' };
  view: Solo['view'] & Seated;
}

const rules: Rules<Types> = {
  setup(settings, context) {
    const dealt = soloRules.setup(settings, { ...context });
    const seats = context.previous?.seats ?? [];
    return 'refused' in dealt ? dealt : { ...dealt, state: { ...dealt.state, seats } };
  },
  play(state, actor, move, context) {
    const { seats } = state;
    const changed = (changes: Partial<Types['state']>): ReturnType<typeof rules.play> => ({
      state: { ...state, ...changes },
      events: [],
    });
    if (move.type === 'sit')
      return changed({ seats: [...seats, { seat: actor.seat, name: actor.name ?? 'Guest' }] });
    if (move.type === 'vacate') return changed({ seats: seats.filter(({ seat }) => seat !== move.seat) });
    if (move.type === 'end') return changed({ over: true });
    const played = soloRules.play(state, actor, move, context);
    return 'refused' in played ? played : { ...played, state: { ...played.state, seats } };
  },
  view: (state, viewer) => ({ ...soloRules.view(state, viewer), seats: state.seats }),
};

const SEAT = z.object({ type: z.catch(z.literal('sit'), 'sit'), name: nameField() });
const MOVE = z.object({ type: z.literal('guess'), number: integerField(1, 100) });

const rooms: Rooms<Types> = {
  parseSettings: () => ({ value: {} }),
  parseSeat: (json) => parsed(SEAT, json),
  parseMove: (json) => parsed(MOVE, json),
  nameIn: (move) => (move.type === 'sit' ? move.name : undefined),
  vacate: (seat) => ({ type: 'vacate', seat }),
  end: { type: 'end' },
  seats: ({ seats }) => seats.map(({ seat, name }) => ({ seat, names: [name] })),
};

export const game = defineGame<Types>({
  id: 'higher-or-lower',
  title: solo.title,
  pitch: solo.pitch,
  rules,
  // It reads only the fields that the solo game has.
  voice: voice as unknown as Voice<Types>,
  rooms,
});
