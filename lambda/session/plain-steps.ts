import { say, type Game, type GameTypes, type Handlers, type Slots, type Speech } from '../game';
import { sayAgainIfCutOff } from './buttons';
import { inviteToRoom, linkPhone, stopWaiting } from './in-room';
import { LINES } from './lines';
import { phaseQuestion } from './phases';
import { askingFirst } from './phases/setup';
import type { Run, Step } from './steps';
import {
  dealt,
  gameInFocus,
  hasJustEnded,
  inFront,
  keepOffer,
  lastingOffer,
  phaseOf,
  profileOf,
  vary,
  voiceContextOf,
} from './turn';
import type { Turn } from './turn';

type PlainSteps = { [Type in Step['type']]?: Run<Type> };

/** What each step does in any phase that has no input of its own for it. None of these changes the phase. */
export const PLAIN_STEPS: PlainSteps = {
  say: (turn, { speech }) => void turn.speech.push(...speech),
  miss(turn, { text }) {
    turn.missed = true;
    if (!turn.offered?.isHunch || turn.device.misses === 0) keepOffer(turn);
    return [say(text)];
  },
  offer(turn, { type, ...offered }, game) {
    const behind = offered.lasts ? undefined : lastingOffer(turn);
    turn.device.offer = { ...offered, game: game.id, ...(behind && { behind }) };
  },
  'close-offer': (turn) => void (turn.offered = turn.offered?.behind),
  intent: (turn, { name, slots }, game) => handle(turn, game, game.voice.intents[name], slots),
  command: (turn, { name, slots }, game) => handle(turn, game, game.voice.commands[name], slots),
  card: (turn, { card }) => void (turn.card = card),
  'secret-card': sendSecretCard,
  remember: (turn, { profile }, game) =>
    void (turn.account.profiles[game.id] = { ...profileOf(turn, game), ...profile }),
  help(turn) {
    const wantsYesOrNo = turn.offered && !turn.offered.examples;
    return aside(turn, [wantsYesOrNo ? LINES.answerFirst : '', phaseQuestion(turn).help]);
  },
  explain(turn, { text }) {
    turn.device.offer ??= turn.offered;
    return [say(text)];
  },
  repeat(turn) {
    const { last } = turn.device;
    turn.repeats = true;
    return aside(turn, last && !last.closed ? last.speech : recap(turn));
  },
  think: (turn) => aside(turn, [vary(turn, ...LINES.patience), { sound: 'waiting' }, { sound: 'waiting' }]),
  hesitate: (turn) => aside(turn, [vary(turn, ...LINES.patience)]),
  recap(turn) {
    keepOffer(turn);
    return hasJustEnded(turn) ? [] : [say(...recap(turn))];
  },
  speaking(turn, { change }) {
    turn.account.speaking = { ...turn.account.speaking, ...change };
    return aside(turn, []);
  },
  teach(turn) {
    const { game, context } = inFront(turn) ?? {};
    const lesson = context && game?.voice.guide?.lesson?.before(context);
    turn.device.teaching = lesson ? true : undefined;
    return [lesson ? say(lesson) : { type: 'help' }];
  },
  company: ({ device }, { told }) => void Object.assign(device, told),
  remind: sayAgainIfCutOff,
  again(turn, { asked }, game) {
    const current = asked ? undefined : inFront(turn);
    const question = current?.game.voice.beforeRematch?.(current.context);
    return question ?? askingFirst(turn, game, [{ type: 'redeal' }]);
  },
  invite: inviteToRoom,
  'link-phone': linkPhone,
  stop,
  erase,
};

/** Runs one of a game's handlers. Undefined when the game has no use for it just now. */
export function handle(
  turn: Turn,
  game: Game,
  handlers: Handlers<GameTypes> | undefined,
  slots: Slots = {},
): Step[] | undefined {
  const current = inFront(turn);
  if (handlers?.inGame && current?.game === game) return handlers.inGame(slots, current.context);
  return handlers?.anytime?.(slots, voiceContextOf(turn, game));
}

/** A reply that leaves everything as it was, even an open offer. */
function aside(turn: Turn, speech: Speech): Step[] {
  keepOffer(turn);
  turn.aside = true;
  return [say(...speech)];
}

function recap(turn: Turn): Speech {
  if (turn.device.setup) return [LINES.settingUp(gameInFocus(turn).title)];
  const current = dealt(turn);
  return current ? current.game.voice.recap(current.context) : [LINES.choosing];
}

async function stop(turn: Turn): Promise<Step[]> {
  await stopWaiting(turn);
  const phase = phaseOf(turn);
  turn.ending = 'close';
  return [
    say(
      phase === 'playing' || phase === 'roll-call' || turn.night ? LINES.saved : LINES.thanks,
      vary(turn, ...LINES.goodbye),
    ),
  ];
}

function sendSecretCard(turn: Turn): undefined {
  const current = dealt(turn);
  // A device with a screen shows every card to the room.
  if (!current || turn.request.screen) return;
  const { game, saved } = current;
  const state = 'state' in saved ? saved.state : turn.room?.state;
  turn.card = game.voice.secretCard?.(game.rules.view(state, { kind: 'app' }));
}

async function erase(turn: Turn): Promise<undefined> {
  await turn.context.effects.erase();
  Object.assign(turn, { speech: [LINES.erased], ending: 'close', erased: true });
}
