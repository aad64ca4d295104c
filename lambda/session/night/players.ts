import { contentWords, miss, offer, say, type StandardCommand } from '../../game';
import type { Group } from '../../game/group';
import { playersCalled } from '../../game/spoken-names';
import { playersOf, viewOfNight } from '../../rooms/night';
import { memberNamed } from '../../rooms/players';
import type { Room } from '../../rooms/room';
import { LINES } from '../lines';
import type { Step } from '../steps';
import { gameInFocus, inFront, phaseOf, vary, type Turn } from '../turn';
import { isBeforeFirstGame, namesAt, toNight } from './evening';
import { NIGHT_LINES } from './lines';
import { heardName, heardNames, type HeardNames } from './names';

// What is said about the players: who they are, and whose turn it is.

type Player = Group['players'][number];

const opening = (names: string[] = []): Step => ({ type: 'night', action: 'open', names });

const notUnderstood = (turn: Turn): Step[] => [miss(vary(turn, ...LINES.notUnderstood))];

const isHere = ({ night }: Turn, name: string): boolean => !!night && !!memberNamed(night, name);

function adding(turn: Turn, { names, withSelf }: HeardNames): Step[] {
  const step: Step = turn.night ? { type: 'night', action: 'add', names } : opening(names);
  return withSelf ? [step, askWhoIsSpeaking(turn)] : [step];
}

export function askWhoIsSpeaking(turn: Turn): Step {
  const askName = offer(NIGHT_LINES.yourName, [miss(NIGHT_LINES.whoIsMe)]);
  // Once a game has been dealt, a bare name could be a move.
  const canAsk = !turn.night || isBeforeFirstGame(turn);
  return canAsk ? { ...askName, examples: ['my name is Sam'], choices: [] } : say(NIGHT_LINES.whoIsMe);
}

export function start(turn: Turn, text = ''): Step[] {
  if (/\bsame (people|players|group)\b/.test(text)) return samePeople(turn, text);
  const heard = heardNames(text);
  if (turn.night && !heard) return [say(NIGHT_LINES.alreadyOn)];
  const steps = adding(turn, heard ?? { names: [], withSelf: false });
  const kids = /\b(kids|children)\b/.test(text) ? [toNight({ type: 'kids', kids: true })] : [];
  return [...(turn.night ? [say(NIGHT_LINES.alreadyOn)] : []), ...steps, ...kids];
}

export function samePeople(turn: Turn, text = ''): Step[] {
  const { group } = turn.account;
  if (!group) return [miss(NIGHT_LINES.noLastGroup), ...(turn.night ? [] : [opening()])];
  const absent = heardNames(/\b(?:without|except|but not|minus) (.+)/.exec(text)?.[1] ?? '')?.names ?? [];
  const names = group.filter(
    (name) => !isHere(turn, name) && !absent.some((other) => playersCalled([{ name }], other).length > 0),
  );
  return names.length === 0 && turn.night
    ? tellPlayers(turn.night)
    : adding(turn, { names, withSelf: false });
}

/** An answer to "Who's playing?". */
export function hearPlayers(turn: Turn, text: string): Step[] | undefined {
  const heard = heardNames(text);
  return heard && adding(turn, heard);
}

export function add(turn: Turn, text: string): Step[] {
  const heard = heardNames(text, true);
  if (!heard) return turn.night ? (arriving(turn, text) ?? [miss(NIGHT_LINES.noNames)]) : notUnderstood(turn);
  if (turn.night) return adding(turn, heard);
  return [say(NIGHT_LINES.hello(heard.names)), offer(NIGHT_LINES.startForNames, adding(turn, heard))];
}

/** What follows the names in "Nana just came and she wants to play". */
const AFTER_NAMES =
  /(?:'s)? (?:is|are|has|have|just|here|arrived|came|turned|home|back|to|wants?|would|join|joining|play|playing)\b.*/;

/** "Dinner is here" has the same shape as "Frank is here", so she asks. */
export function arriving(turn: Turn, text: string): Step[] | undefined {
  const heard = heardNames(text, true) ?? heardNames(text.replace(AFTER_NAMES, ''), true);
  const areNew = heard?.names.every((name, at, all) => !isHere(turn, name) && all.indexOf(name) === at);
  return areNew && heard?.names.length
    ? [offer(NIGHT_LINES.addThem(heard.names), adding(turn, heard))]
    : undefined;
}

export function howToJoin(turn: Turn, text: string): Step[] {
  const name = heardName(text);
  return [{ type: 'invite' }, say(name && !isHere(turn, name) ? NIGHT_LINES.orByName(name) : '')];
}

export function tellPlayers(night: Room): Step[] {
  return [say(NIGHT_LINES.players(namesAt(night)))];
}

/** A slot may hold more than the name, as in "skip Marcus, he's at the door". */
function playersIn({ night }: Turn, text: string): Player[] {
  const players = night ? playersOf(night) : [];
  const name = heardName(text);
  // A name that was typed may be any word at all.
  const whole = playersCalled(players, name ?? text.replace(/['’]s$/, ''));
  const words = name ? [] : contentWords(text);
  return whole.length > 0 ? whole : players.filter((player) => words.includes(player.name.toLowerCase()));
}

export function aboutPlayer(turn: Turn, text: string, then: (player: Player) => Step[]): Step[] {
  const { night } = turn;
  const name = heardName(text);
  const found = playersIn(turn, text);
  const [player] = found;
  if (player)
    return found.length === 1 ? then(player) : [miss(NIGHT_LINES.whichOne(found.map((one) => one.name)))];
  if (!name) return notUnderstood(turn);
  if (night) return [miss(NIGHT_LINES.unknown(name, namesAt(night)))];
  return [say(NIGHT_LINES.needsNight), offer(NIGHT_LINES.startOne, [opening()])];
}

export function rename(turn: Turn, old: string, text: string): Step[] {
  const name = heardName(text);
  if (!name) return [miss(NIGHT_LINES.noNames)];
  return aboutPlayer(turn, old, (player) => [
    toNight({ type: 'rename', seat: player.seat, name }, NIGHT_LINES.renamed(player.name, name)),
  ]);
}

export function remove(turn: Turn, text: string, then: Step[] = []): Step[] {
  // Without a night, someone's leaving is only talk.
  if (!turn.night) return notUnderstood(turn);
  return aboutPlayer(turn, text, ({ seat, name, points }) => [
    offer(NIGHT_LINES.remove(name, points), [
      toNight({ type: 'remove', seat }, NIGHT_LINES.removed(name)),
      ...then,
    ]),
  ]);
}

export function giveTurn(turn: Turn, text: string): Step[] {
  if (/^(my|our|your|their|his|her)$/.test(text))
    return answerCommand(turn, 'whoseTurn') ?? [{ type: 'recap' }];
  // Of a pair, the first is called.
  return aboutPlayer(turn, text.replace(/ and .*/, ''), ({ seat }) => [
    toNight({ type: 'give-turn', seat }, NIGHT_LINES.okay),
  ]);
}

export function skip(turn: Turn, text: string): Step[] {
  const up = turn.night && viewOfNight(turn.night)?.up;
  const isWhoeverIsUp = /^(me|my|him|his|her)( turn| go)?$/.test(text);
  if (
    !heardName(text) &&
    playersIn(turn, text).length === 0 &&
    !(up && isWhoeverIsUp) &&
    gameInFocus(turn).voice.commands.next &&
    phaseOf(turn) === 'playing'
  )
    return [{ type: 'command', name: 'next' }];
  return aboutPlayer(turn, up && isWhoeverIsUp ? up : text, ({ seat, name }) => [
    toNight({ type: 'skip', seat }, NIGHT_LINES.skipped(name)),
  ]);
}

/** With no night, the standings are the game's own. */
export function standings(turn: Turn): Step[] {
  const isGames = !turn.device.night && inFront(turn)?.game.voice.commands.score;
  return [isGames ? { type: 'command', name: 'score' } : { type: 'night', action: 'score' }];
}

/** The standard commands that the night answers, where the game has nothing better to say. */
export function answerCommand(turn: Turn, command: StandardCommand): Step[] | undefined {
  const view = turn.night && viewOfNight(turn.night);
  if (command === 'whoIsPlaying' && turn.night) return tellPlayers(turn.night);
  if (command === 'whoseTurn' && view?.up) return [say(NIGHT_LINES.turnOf(view.up))];
  const gameKeepsScore = phaseOf(turn) === 'playing' && gameInFocus(turn).voice.commands.score;
  return command === 'score' && view && !gameKeepsScore ? [{ type: 'night', action: 'score' }] : undefined;
}
