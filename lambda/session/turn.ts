import type { NightView } from '../rooms/scoreboard';
import { PUBLIC } from '../game';
import type {
  AppCard,
  Context,
  Deployment,
  Game,
  GameContext,
  GameTypes,
  Speech,
  VoiceContext,
} from '../game';
import type { Company } from '../game/group';
import { companyOf } from '../rooms/night';
import { firstGame, gameById } from '../games/registry';
import { memberOf, viewOfRoom, type Room } from '../rooms/room';
import { deviceOf, type Account, type Device, type SavedGame } from './account';
import type { Effects, Request } from './exchange';

export interface TurnContext extends Context {
  deployment: Deployment;
  effects: Effects;
  /** Without it, UTC. */
  timeZone?(): string;
}

/** The draft of one transition. Nothing outside the transition sees it. */
export interface Turn {
  readonly request: Request;
  readonly context: TurnContext;
  readonly account: Account;
  readonly device: Device;
  /** The room of `device.game`. */
  room?: Room;
  /** The room of a game night that is on. It is `room` too, while its game is in front. */
  night?: Room;
  endsNight?: boolean;
  /** The scoreboard takes the screen for this reply. */
  board?: NightView;
  /** The offer that was open when this request came, until it is answered or its game leaves the front. */
  offered: Device['offer'];
  speech: Speech;
  card?: AppCard;
  /** Without one, the open question ends the reply. */
  ending?: 'quiet' | 'close';
  missed?: boolean;
  /** Neither an answer nor a miss, so a correction still refers to what came before. */
  aside?: boolean;
  repeats?: boolean;
  narrated?: boolean;
  /** The events narrated so far, and their game. */
  news?: { game: Game; events: unknown[] };
  newToButtons?: boolean;
  erased?: boolean;
}

export interface Dealt {
  game: Game;
  saved: SavedGame;
  context: GameContext<GameTypes>;
  buttons: ButtonStage;
}

export function beginTurn(stored: Account, request: Request, context: TurnContext): Turn {
  const account = structuredClone(stored);
  const device = deviceOf(account, request.deviceKey);
  return { request, context, account, device, offered: device.offer, speech: [] };
}

/** "short" follows a roll call that found too few. */
export type ButtonStage = 'off' | 'calling' | 'short' | 'ready';

export type PhaseName = 'menu' | 'setup' | 'roll-call' | 'playing' | 'finished';

/** The phase follows from what is stored, and is never stored itself. */
export function phaseOf(turn: Turn): PhaseName {
  if (turn.device.setup) return 'setup';
  const current = dealt(turn);
  if (!current) return 'menu';
  if (current.context.view.over) return 'finished';
  return current.buttons === 'calling' || current.buttons === 'short' ? 'roll-call' : 'playing';
}

/** The game that a sentence without a game's name is about. */
export function gameInFocus({ device }: Turn): Game {
  return gameById(device.setup?.game ?? device.game) ?? firstGame();
}

export function hasKids({ night, device, context }: Turn): boolean {
  return night?.night?.kids ?? context.now < (device.kidsUntil ?? 0);
}

/** A night's players, or whoever she has been told of. With neither, the size is 0. */
export function companyHere(turn: Turn): Company {
  const { night, device, request } = turn;
  if (night) return companyOf(night, request.screen);
  const { size = 0, phones = false } = device.company?.session === request.session ? device.company : {};
  return { size, phones: phones ? size : 0, echo: true, screen: request.screen, kids: hasKids(turn) };
}

export function profileOf({ account }: Turn, game: Game): object {
  return { ...game.rules.newProfile(), ...account.profiles[game.id] };
}

export function voiceContextOf(turn: Turn, game: Game): VoiceContext<GameTypes> {
  return {
    profile: profileOf(turn, game),
    screen: turn.request.screen,
    deployment: turn.context.deployment,
    wordLists: turn.account.wordLists,
    now: turn.context.now,
    timeZone: () => turn.context.timeZone?.() ?? 'UTC',
    savedViews: () =>
      Object.values(turn.account.devices).flatMap((device) => {
        const saved = device?.saved[game.id];
        return saved && 'state' in saved ? game.rules.view(saved.state, PUBLIC) : [];
      }),
    brief: turn.account.speaking?.brief === true,
    vary: (...wordings) => vary(turn, ...wordings),
  };
}

export function vary(turn: Turn, ...wordings: readonly [string, ...string[]]): string {
  return wordings[turn.device.replies % wordings.length] ?? wordings[0];
}

/** The game in front of this device, as Alexa may see it. */
export function dealt(turn: Turn): Dealt | undefined {
  const game = gameById(turn.device.game);
  const saved = game && turn.device.saved[game.id];
  if (!game || !saved) return undefined;
  const voiceContext = voiceContextOf(turn, game);
  const place = 'state' in saved ? soloPlace(game, saved.state, voiceContext) : roomPlace(turn, voiceContext);
  if (!place) return undefined;
  const wanted = saved.withButtons && !place.view.over ? (game.buttons?.wanted(place.view) ?? 0) : 0;
  const stage = buttonStage(turn, wanted);
  const buttons = stage === 'ready' ? Math.min(wanted, turn.device.buttons?.gadgets.length ?? 0) : 0;
  return {
    game,
    saved,
    buttons: stage,
    context: {
      ...voiceContext,
      ...place,
      news: newsOf(turn, game),
      afterMiss: turn.device.misses > 0,
      buttons,
      newToButtons: turn.newToButtons === true,
    },
  };
}

/** A game as it would stand in front, without bringing it there. A room that is not loaded gives nothing. */
export function peek(turn: Turn, { id }: Game): Dealt | undefined {
  const room = turn.device.game === id ? turn.room : undefined;
  return dealt({ ...turn, room, device: { ...turn.device, game: id, setup: undefined } });
}

function newsOf({ news }: Turn, game: Game): unknown[] {
  return news?.game === game ? news.events : [];
}

type Place = Pick<GameContext<GameTypes>, 'view' | 'seat' | 'host' | 'room'>;

function soloPlace(game: Game, state: unknown, voiceContext: VoiceContext<GameTypes>): Place {
  return { view: game.rules.view(state, PUBLIC, voiceContext.profile), seat: 0, host: true };
}

function roomPlace({ room, request }: Turn, voiceContext: VoiceContext<GameTypes>): Place | undefined {
  const member = room && memberOf(room, request.deviceKey);
  if (!member) return undefined;
  const phones = room.members.filter(({ channel }) => channel !== 'echo').length;
  const view = viewOfRoom(room, PUBLIC, voiceContext.profile);
  return {
    view,
    seat: member.seat,
    host: member.host,
    room: { code: room.code, phones, night: room.night !== undefined },
  };
}

function buttonStage({ device, context }: Turn, wanted: number): ButtonStage {
  const { buttons } = device;
  if (wanted === 0 || device.setup || !context.deployment.buttons) return 'off';
  if (!buttons || buttons.calling) return 'calling';
  if (buttons.gadgets.length >= wanted || buttons.shared) return 'ready';
  // A roll call for a smaller game never asked whether there are more.
  return buttons.gadgets.length === buttons.asked ? 'calling' : 'short';
}

/** Every change of game goes through here, so that no offer outlives the game that it was about. */
export function bringToFront(turn: Turn, game: string | undefined, setup?: Device['setup']): void {
  if (turn.device.game !== game) turn.room = undefined;
  const left = game ? undefined : (turn.device.game ?? turn.device.left);
  Object.assign(turn.device, { game, setup, left });
  turn.offered = undefined;
}

/** The dealt game, unless a new one is being set up over it. */
export function inFront(turn: Turn): Dealt | undefined {
  return turn.device.setup ? undefined : dealt(turn);
}

/** For the phases that come after a deal. */
export function mustBeDealt(turn: Turn): Dealt {
  const current = dealt(turn);
  if (!current) throw new Error('No game is dealt.');
  return current;
}

/** Whether she has told, in this very reply, how the game ended. */
export function hasJustEnded(turn: Turn): boolean {
  return turn.narrated === true && phaseOf(turn) === 'finished';
}

/** The offer that is put again, however many others come between, until it is answered or a move is made. */
export function lastingOffer({ offered, narrated }: Turn): Device['offer'] {
  return narrated ? undefined : offered?.lasts ? offered : offered?.behind;
}

/** For a reply that answers nothing. An offer does not outlive the game that it was made in. */
export function keepOffer(turn: Turn): void {
  if (!hasJustEnded(turn)) turn.device.offer ??= turn.offered;
}
