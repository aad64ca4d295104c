import { effectsFor } from '../lambda/play/effects';
import type { Services } from '../lambda/play/services';
import { keysOf } from '../lambda/play/voice-turn';
import { newAccount } from '../lambda/session/account';
import type { Request } from '../lambda/session/exchange';
import { openQuestion } from '../lambda/session/reply';
import { loadRooms } from '../lambda/session/machine';
import { viewOfNight } from '../lambda/rooms/night';
import type { NightView } from '../lambda/rooms/scoreboard';
import { beginTurn, dealt } from '../lambda/session/turn';
import { withDeadline } from '../lambda/store/deadline';
import { ACCOUNT } from '../lambda/store/kinds';

const DEADLINE_MS = 3000;

interface DeviceView {
  /** The public view of the current or just-finished game. */
  view: object | null;
  night: NightView | null;
  /** Sentences that would answer the open question. */
  suggestions: string[];
}

/** How things stand on a device between turns. Nothing is saved. */
export function deviceView(services: Services, userId: string, deviceId: string): Promise<DeviceView> {
  const now = services.now();
  const request: Request = {
    ...keysOf(userId, deviceId),
    id: '',
    session: '',
    newSession: false,
    at: now,
    screen: false,
    input: { type: 'launch' },
  };
  return withDeadline(DEADLINE_MS, async (signal) => {
    const stored = await services.table.read(ACCOUNT, request.accountKey, signal);
    const effects = effectsFor({ ...services, signal }, request)();
    // A look is no sign that the player is there.
    const context = { ...services, now, effects: { ...effects, attend: effects.loadRoom } };
    const turn = beginTurn(stored?.value ?? newAccount(), request, context);
    await loadRooms(turn);
    const code = turn.device.night?.room;
    const room = turn.night ?? (code ? await effects.loadRoom(code) : undefined);
    const night = room ? viewOfNight(room) : null;
    const view = dealt(turn)?.context.view;
    return {
      view: view ? { ...view, ...(turn.room && { night: viewOfNight(turn.room) }) } : null,
      night,
      suggestions: openQuestion(turn).examples,
    };
  });
}
