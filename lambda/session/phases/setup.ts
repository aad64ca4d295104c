import { choiceIn, miss, offer, say, type Game, type Prompt } from '../../game';
import { stepMatch } from '../../rooms/match';
import { NO_MATCHMAKING } from '../../rooms/matching';
import { isOver, memberOf, type Room } from '../../rooms/room';
import { FOR_KIDS, isForKids, settingsFor } from '../../rooms/suggestions';
import { LINES, QUESTIONS, ROOM_LINES } from '../lines';
import {
  followRoom,
  lossWarning,
  narrate,
  narrateNews,
  sendCommand,
  SOLO_PLAYER,
  switchTo,
  takeSeat,
} from '../saved-games';
import type { Step, StepOf } from '../steps';
import {
  bringToFront,
  companyHere,
  dealt,
  gameInFocus,
  hasKids,
  mustBeDealt,
  profileOf,
  voiceContextOf,
} from '../turn';
import type { Turn } from '../turn';

export function setupQuestion(turn: Turn): Prompt<Step> {
  const game = gameInFocus(turn);
  const step = game.voice.setupStep(turn.device.setup?.draft ?? {}, voiceContextOf(turn, game));
  const cancel: Step[] = [{ type: 'cancel-setup' }, say(LINES.okay)];
  if (!('settings' in step)) return { cancel, ...step };
  const withButtons = (buttons: boolean): Step[] => [{ type: 'configure', draft: {}, buttons }];
  return {
    ...QUESTIONS.buttonsOrVoice,
    yes: withButtons(true),
    no: withButtons(false),
    cancel,
    hear(answer) {
      const early = game.buttons?.hearBeforeDeal?.(answer);
      if (early) return [...withButtons(false), ...early];
      return choiceIn(answer, [
        [/button|press/, withButtons(true)],
        [/voice|talk|speak|spoken|loud|\b(say|saying|tell|telling|shout)\b/, withButtons(false)],
        // Someone who is only keen to begin may have no buttons to press.
        [/^(we are |i am |just |let us )?(ready|start|begin|go)$/, withButtons(false)],
      ]);
    },
  };
}

/** Wraps steps in a question if they would throw away play in this game. */
export function askingFirst(turn: Turn, game: Game, steps: Step[]): Step[] {
  const warning = lossWarning(turn, game);
  return warning ? [offer(LINES.startAnyway(warning), steps)] : steps;
}

export async function configureNewGame(
  turn: Turn,
  { draft, buttons }: StepOf<'configure'>,
  game: Game,
): Promise<Step[]> {
  if (await switchTo(turn, game)) narrateNews(turn);
  return askingFirst(turn, game, [{ type: 'begin-setup', draft, buttons }]);
}

/** The answers that follow from who is playing. */
function companySettings(turn: Turn, game: Game): object {
  const company = companyHere(turn);
  if (turn.night || company.size > 1) return settingsFor(game, company);
  return (company.kids && game.group?.forKids) || {};
}

export function beginSetup(turn: Turn, { draft, buttons }: StepOf<'begin-setup'>, game: Game): Step[] {
  // A miss earlier in this turn may have kept open a question about the game before.
  turn.device.offer = undefined;
  bringToFront(turn, turn.device.game, { game: game.id, draft: companySettings(turn, game) });
  return [{ type: 'configure', draft, buttons }];
}

/** Deals once there is nothing left to ask. */
export function answerSetup(turn: Turn, answer: StepOf<'configure'>, game: Game): Step[] {
  const { setup } = turn.device;
  // Another game's settings begin its own setup instead, once any loss of play is agreed to.
  if (setup?.game !== game.id)
    return turn.device.saved[game.id]
      ? [{ type: 'cancel-setup' }, answer]
      : [{ ...answer, type: 'begin-setup' }];
  setup.draft = { ...setup.draft, ...answer.draft };
  setup.withButtons = answer.buttons ?? setup.withButtons;
  const step = game.voice.setupStep(setup.draft, voiceContextOf(turn, game));
  const asksAboutButtons = game.buttons && turn.context.deployment.buttons && setup.withButtons === undefined;
  return 'settings' in step && !asksAboutButtons ? [{ type: 'deal', settings: step.settings }] : [];
}

export function cancelSetup({ device }: Turn): undefined {
  device.setup = undefined;
}

export async function deal(turn: Turn, step: StepOf<'deal'>, game: Game): Promise<Step[]> {
  const withButtons = turn.device.setup?.withButtons ?? false;
  const behind = dealt(turn);
  const hosting = behind?.game === game && behind.context.room !== undefined && behind.context.host;
  const sameRoom =
    hosting &&
    (!turn.night || game.group?.takes?.(step.settings) !== false) &&
    (game.rooms?.keepsRoom?.(behind.context.view, step.settings) ?? true);
  // A room keeps the settings that only a phone can give.
  const before = (sameRoom && turn.room?.settings) || {};
  const kept = isForKids(before) && !hasKids(turn) ? {} : before;
  const settings = { ...kept, ...step.settings, ...(hasKids(turn) ? FOR_KIDS : { kids: undefined }) };
  const problem = await startMatch(turn, game, settings, { withButtons, sameRoom });
  return problem ? [miss(problem), { type: 'cancel-setup' }] : afterDeal(turn);
}

/** The same game again, with the same people, and the same settings unless children have come or gone. */
export async function redeal(turn: Turn): Promise<Step[]> {
  const { game, saved } = dealt(turn) ?? {};
  const settings = saved && 'settings' in saved ? saved.settings : turn.room?.settings;
  if (!game || !saved || !settings) return [];
  if (isForKids(settings) !== hasKids(turn)) {
    const draft = hasKids(turn) ? { ...settings, ...game.group?.forKids } : {};
    return [{ type: 'begin-setup', draft, buttons: saved.withButtons }];
  }
  const problem = await startMatch(turn, game, settings, {
    withButtons: saved.withButtons,
    sameRoom: 'room' in saved,
  });
  return problem ? [miss(problem)] : afterDeal(turn);
}

function afterDeal(turn: Turn): Step[] {
  turn.device.setup = undefined;
  const current = dealt(turn);
  return current?.game.voice.afterDeal(current.context) ?? [];
}

/** The host's room of another game that is over, if its phones are still there to follow. */
async function roomJustPlayedIn(
  { device, room: inFront, request, context }: Turn,
  next: Game,
): Promise<Room | undefined> {
  const left = device.saved[device.left ?? ''];
  const room =
    inFront ?? (left?.over && 'room' in left ? await context.effects.loadRoom(left.room) : undefined);
  if (!room || room.game === next.id || room.night || room.sealed || !isOver(room)) return undefined;
  const hasPhones = room.members.some(({ channel }) => channel === 'phone');
  return hasPhones && memberOf(room, request.deviceKey)?.host ? room : undefined;
}

/** Returns why not, if the game could not be dealt. */
async function startMatch(
  turn: Turn,
  game: Game,
  settings: object,
  { withButtons, sameRoom }: { withButtons: boolean; sameRoom: boolean },
): Promise<string | undefined> {
  const { effects, deployment } = turn.context;
  if (turn.device.night?.over) turn.device.night = undefined;
  if (game.rooms?.matching?.wanted(settings)) {
    if (!deployment.matchmaking) return NO_MATCHMAKING;
    return void takeSeat(turn, await effects.findMatch({ game: game.id, settings }), 0);
  }

  const needed = game.rules.needs?.(settings);
  const dealing = {
    settings,
    profile: profileOf(turn, game),
    material: needed && (await effects.material(needed)),
  };
  const needsRoom = game.rooms && (game.rooms.needsRoom?.(settings) ?? true);
  const isForNight = game.group && (game.group.takes?.(settings) ?? true);
  const gathered =
    (isForNight && turn.night) || (needsRoom && !turn.night && (await roomJustPlayedIn(turn, game)));
  if (gathered) {
    const step = await effects.sendToRoom(gathered.code, { type: 'rematch', game: game.id, ...dealing });
    if (!step || step.refused) return step?.refused?.message ?? ROOM_LINES.closed;
    followRoom(turn, step.room, gathered.news.count);
    mustBeDealt(turn).saved.withButtons = withButtons;
    return undefined;
  }
  if (needsRoom) {
    if (sameRoom) return (await sendCommand(turn, { type: 'rematch', ...dealing }))?.message;
    const { room, refused } = await effects.openRoom({ game: game.id, ...dealing });
    if (room) takeSeat(turn, room, 0);
    return refused?.message;
  }

  const step = stepMatch(
    { game: game.id, settings, state: undefined },
    SOLO_PLAYER,
    { type: 'rematch', ...dealing },
    turn.context,
  );
  if ('refused' in step) return step.refused.message;
  turn.device.saved[game.id] = { ...step.match, withButtons, serial: turn.device.replies, over: false };
  bringToFront(turn, game.id);
  turn.room = undefined;
  return void narrate(turn, step.events);
}
