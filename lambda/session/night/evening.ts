import { miss, offer, say } from '../../game';
import type { RoomCommand } from '../../rooms/commands';
import { NO_GAME } from '../../rooms/match';
import { playersOf, viewOfNight } from '../../rooms/night';
import { addPlayers } from '../../rooms/players';
import { gameOfRoom, isOver, memberOf, type Room } from '../../rooms/room';
import { suggestions } from '../../rooms/suggestions';
import { ROOM_LINES } from '../lines';
import { followRoom, sendCommand } from '../saved-games';
import type { Step, StepOf } from '../steps';
import { bringToFront, companyHere, hasKids, keepOffer, phaseOf, type Turn } from '../turn';
import { NIGHT_LINES } from './lines';

// How an Echo enters a night, keeps up with it, and leaves it.

/** How many of those who left early the finale names. */
const MOST_DEPARTED = 3;

export const isHost = ({ night, request }: Turn): boolean =>
  !!night && memberOf(night, request.deviceKey)?.host === true;

export const inGame = (turn: Turn): boolean => phaseOf(turn) === 'playing' || phaseOf(turn) === 'roll-call';

export const isBeforeFirstGame = (turn: Turn): boolean =>
  turn.night?.game === NO_GAME && phaseOf(turn) === 'menu';

/** Until there are two players or a game, she asks who is playing. */
export const isGathering = (night: Room): boolean => night.game === NO_GAME && playersOf(night).length < 2;

export const namesAt = (night: Room): string[] => playersOf(night).map(({ name }) => name);

export function toNight(command: RoomCommand, done?: string): Step {
  return { type: 'night', action: 'send', command, done };
}

/** Loads the night's room, and follows it to any game that a phone has dealt. */
export async function attend(turn: Turn): Promise<void> {
  const { device, context, request } = turn;
  if (!device.night) return;
  const room = await context.effects.loadRoom(device.night.room);
  if (!room || !memberOf(room, request.deviceKey)) {
    const gone = context.effects.isDamaged(device.night.room)
      ? ROOM_LINES.damaged('game night')
      : NIGHT_LINES.closed;
    turn.speech.push(room ? NIGHT_LINES.dropped : gone);
    leave(turn);
    device.night = undefined;
    return;
  }
  turn.night = room;
  if (room.game !== NO_GAME && room.round !== device.night.round) {
    const saved = device.saved[room.game];
    if (!saved || !('room' in saved) || saved.room !== room.code) followRoom(turn, room);
  }
}

/** The Echo's own games wait aside, so that the night's replace none of them. */
function enter(turn: Turn, room: Room): void {
  const { device } = turn;
  leave(turn);
  const played = room.night?.played.length ?? 0;
  device.night = { room: room.code, round: room.round, played, nextSeat: room.nextSeat, aside: device.saved };
  device.saved = {};
  bringToFront(turn, undefined);
  turn.night = room;
}

function leave(turn: Turn): void {
  const { device } = turn;
  const { night } = device;
  if (!night || night.over) return;
  const begunSince = Object.entries(device.saved).filter(
    ([, saved]) => saved && !saved.over && !('room' in saved && saved.room === night.room),
  );
  device.saved = { ...night.aside, ...Object.fromEntries(begunSince) };
  device.night = { ...night, aside: {}, over: true };
  bringToFront(turn, undefined);
  turn.night = undefined;
}

/** Ends a reply with what the night has yet to tell: who came, how things stand, and who won. */
export function announce(turn: Turn): void {
  const { night: room, device, account } = turn;
  const view = room && viewOfNight(room);
  const told = device.night;
  if (!view || !told || turn.ending) return;
  const players = playersOf(room);
  if (isHost(turn) && players.length > 0) account.group = namesAt(room);
  const arrivals = players
    .filter(({ seat, phone }) => phone && seat >= told.nextSeat)
    .map(({ name }) => name);
  // It comes first, so as not to part what she has just said from her question about it.
  if (arrivals.length > 0)
    turn.speech.splice(
      turn.request.input.type === 'launch' ? turn.speech.length : 0,
      0,
      NIGHT_LINES.arrived(arrivals),
    );
  if (view.played > told.played && !view.over) turn.speech.push(NIGHT_LINES.standings(view));
  const suggested = isGathering(room) ? undefined : suggestions(companyHere(turn), room.night)[0]?.id;
  Object.assign(told, { played: view.played, nextSeat: room.nextSeat, round: room.round, suggested });
  const phase = phaseOf(turn);
  // A game that has just ended keeps the screen for one reply, so that its last move is seen.
  if (view.over || phase === 'menu' || (phase === 'finished' && !turn.narrated)) turn.board = view;
  if (!view.over) return;
  leave(turn);
  const departed = (room.night?.owed ?? []).slice(-MOST_DEPARTED).map(NIGHT_LINES.leftEarly);
  turn.speech.push(...NIGHT_LINES.finale(view), ...departed, NIGHT_LINES.goodNight);
  // A phone may have ended it long ago, and then the player came for something else.
  // A screen would drop the final scoreboard if the session closed.
  if (turn.endsNight) turn.ending = turn.request.screen ? 'quiet' : 'close';
}

export function askToEnd(turn: Turn, otherwise: Step[] = [say(NIGHT_LINES.playOn)]): Step[] {
  const { night } = turn;
  if (!night) return [miss(NIGHT_LINES.noNight)];
  if (!isHost(turn)) return [miss(NIGHT_LINES.onlyHostEnds)];
  const unfinished = night.game !== NO_GAME && !isOver(night) ? gameOfRoom(night).title : undefined;
  return [offer(NIGHT_LINES.endNight(unfinished), [toNight({ type: 'end-night' })], otherwise)];
}

export async function runAction(turn: Turn, step: StepOf<'night'>): Promise<Step[]> {
  switch (step.action) {
    case 'open':
      return open(turn, step.names);
    case 'join':
      return join(turn, step.code);
    case 'add':
      return welcome(turn, step.names);
    case 'score':
      return tellScore(turn);
    case 'send': {
      if (!turn.night) return [miss(NIGHT_LINES.noNight)];
      const refused = await sendCommand(turn, step.command, turn.night);
      turn.endsNight = step.command.type === 'end-night';
      return [refused ? miss(refused.message) : say(step.done ?? '')];
    }
  }
}

async function open(turn: Turn, names: string[]): Promise<Step[]> {
  const kids = hasKids(turn);
  const { room } = await turn.context.effects.openRoom({ game: NO_GAME, settings: {} });
  if (!room) return [miss(ROOM_LINES.closed)];
  enter(turn, room);
  return [
    say(...NIGHT_LINES.begun),
    ...(kids ? [toNight({ type: 'kids', kids })] : []),
    { type: 'night', action: 'add', names },
  ];
}

async function join(turn: Turn, code: string): Promise<Step[]> {
  const step = await turn.context.effects.sendToRoom(code, { type: 'join' });
  if (!step || step.refused) return [miss(step?.refused?.message ?? ROOM_LINES.notFound(code))];
  if (turn.night?.code !== code) enter(turn, step.room);
  if (step.room.game === NO_GAME) return [say(NIGHT_LINES.joined)];
  followRoom(turn, step.room, step.room.news.count);
  return [say(NIGHT_LINES.joined), { type: 'recap' }];
}

/** Adds each name that the room will take, and says what was wrong with the others. */
async function welcome(turn: Turn, heard: string[]): Promise<Step[]> {
  const { night, context } = turn;
  if (!night) return [];
  const names: string[] = [];
  const problems = new Set<string>();
  const leftOut: string[] = [];
  for (const name of heard) {
    const { refused } = addPlayers(night, [...names, name], context);
    const reason = refused?.detail?.reason;
    if (!refused) names.push(name);
    else problems.add(reason === 'name-taken' ? NIGHT_LINES.taken(name) : refused.message);
    if (reason === 'night-full') leftOut.push(name);
  }
  const refused = names.length > 0 && (await sendCommand(turn, { type: 'add-players', names }, night));
  if (refused) return [miss(refused.message)];
  const isComplete =
    playersOf(night).length < 2 && playersOf(night).length + names.length >= 2 && problems.size === 0;
  const isNewcomer = isComplete && turn.account.group === undefined;
  return [
    say(names.length > 0 ? NIGHT_LINES.welcome(names) : '', isNewcomer ? NIGHT_LINES.scale : ''),
    say(...problems, leftOut.length > 0 ? NIGHT_LINES.leftOut(leftOut) : ''),
  ];
}

async function tellScore(turn: Turn): Promise<Step[]> {
  const ended = turn.device.night?.room;
  const room = turn.night ?? (ended ? await turn.context.effects.loadRoom(ended) : undefined);
  const view = room && viewOfNight(room);
  keepOffer(turn);
  // The whole score makes the standings after a game needless.
  if (view && turn.device.night) turn.device.night.played = view.played;
  turn.board = view ?? undefined;
  return [view ? say(NIGHT_LINES.score(view)) : miss(NIGHT_LINES.noNight)];
}

export function tellLength({ night }: Turn): Step[] {
  return [night?.night ? say(NIGHT_LINES.gamesSoFar(night.night.played.length)) : miss(NIGHT_LINES.noNight)];
}
