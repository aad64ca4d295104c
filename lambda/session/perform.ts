import { miss } from '../game/actions';
import type { Game } from '../game/contract';
import type { GameTypes } from '../game/rules';
import { gameById } from '../games/registry';
import { chooseButtons, endRollCall } from './buttons';
import { claimOf, stepsOf } from './claims';
import { advanceSetup, askingFirst, lossWarning, redeal, SOLO_PLAYER, takeSeat } from './dealing';
import { errand, type Flow } from './errands';
import { stopWaiting } from './parting';
import { phasePrompt } from './prompts';
import { gameOfRoom, memberOf, type Room } from '../rooms/room';
import { spelledRoomCode } from '../rooms/code';
import { commandRoom, invite, linkPhone, tryCommand } from './room-steps';
import { narrate, narrateNews, switchTo } from './saved-games';
import type { Step } from './steps';
import { bringToFront, dealt, phaseOf, profileOf, tellMiss, vary, type Turn } from './turn';

/** Takes steps in order, on behalf of one game. A refused move drops the steps after it. */
export function* perform(turn: Turn, game: Game, steps: Step[]): Flow {
  for (const step of steps) {
    const instead = step.type === 'move' ? yield* makeMove(turn, step.move) : undefined;
    if (instead) return yield* perform(turn, game, instead);
    yield* step.type === 'move' ? follow(turn, 'afterMove') : take(turn, game, step);
  }
}

function* follow(turn: Turn, moment: 'afterDeal' | 'afterMove'): Flow {
  const current = dealt(turn);
  if (current) yield* perform(turn, current.game, current.game.voice[moment]?.(current.scene) ?? []);
}

function* following(turn: Turn, dealing: Flow<boolean>): Flow {
  if (yield* dealing) yield* follow(turn, 'afterDeal');
}

function* take(turn: Turn, game: Game, step: Exclude<Step, { type: 'move' }>): Flow<unknown> {
  const { device } = turn;
  switch (step.type) {
    case 'say':
      return turn.speech.push(...step.speech);
    case 'miss':
      return tellMiss(turn, step.text);
    case 'offer':
      return (device.offer = {
        game: game.id,
        ask: step.ask,
        yes: step.yes,
        no: step.no,
        alsoYes: step.alsoYes,
      });
    case 'intent': {
      const claim = claimOf(game, step.name);
      return yield* perform(turn, game, (claim && stepsOf(turn, claim, step.slots ?? {})) ?? []);
    }
    case 'card':
      return (turn.card = step.card);
    case 'secret-card':
      return sendSecretCard(turn);
    case 'remember':
      return (turn.account.profiles[game.id] = { ...profileOf(turn, game), ...step.profile });

    case 'menu':
      return bringToFront(turn, undefined);
    case 'choose':
      return yield* choose(turn, gameById(step.game) ?? game);
    case 'configure':
      return yield* configure(turn, game, step);
    case 'begin-setup':
      bringToFront(turn, device.game, { game: game.id, draft: step.draft, withButtons: step.buttons });
      return yield* following(turn, advanceSetup(turn, game));
    case 'cancel-setup':
      return (device.setup = undefined);
    case 'again':
      return yield* perform(turn, game, askingFirst(turn, game, [{ type: 'redeal' }]));
    case 'redeal':
      return yield* following(turn, redeal(turn));

    case 'help':
    case 'repeat':
    case 'recap':
    case 'think':
    case 'hesitate':
      device.offer ??= turn.offered;
      turn.aside = step.type !== 'recap';
      return turn.speech.push(...interlude(turn, step.type));
    case 'stop':
      yield* stopWaiting(turn);
      return stop(turn);
    case 'erase':
      return yield* erase(turn);

    case 'buttons':
      return chooseButtons(turn, step.use);
    case 'end-roll-call':
      return endRollCall(turn);

    case 'invite':
      return invite(turn);
    case 'join':
      return yield* join(turn, step);
    case 'link-phone':
      return yield* linkPhone(turn);
    case 'room':
      return (yield* commandRoom(turn, step.command)) && step.done && turn.speech.push(step.done);
  }
}

/** Returns what to do instead, if the move is refused. */
function* makeMove(turn: Turn, move: unknown): Flow<Step[] | undefined> {
  const current = dealt(turn);
  if (!current) return [miss("There's no game going.")];
  const { game, saved } = current;
  const insteadOf = (refusal: GameTypes['refusal']): Step[] =>
    game.voice.onRefusal?.(refusal, (dealt(turn) ?? current).scene) ?? [miss(game.voice.explain(refusal))];
  if ('room' in saved) {
    const refused = yield* tryCommand(turn, { type: 'move', move });
    return refused && (refused.detail ? insteadOf(refused.detail) : [miss(refused.message)]);
  }
  const outcome = game.rules.play(saved.state, SOLO_PLAYER, move, turn.context);
  if ('refused' in outcome) return insteadOf(outcome.refused);
  saved.state = outcome.state;
  narrate(turn, outcome.events);
  return undefined;
}

function* choose(turn: Turn, game: Game): Flow {
  if ((yield* switchTo(turn, game)) && phaseOf(turn) !== 'finished') {
    turn.speech.push(`Back to ${game.title}.`);
    narrateNews(turn);
    return yield* perform(turn, game, [{ type: 'recap' }]);
  }
  narrateNews(turn);
  yield* perform(turn, game, [{ type: 'begin-setup', draft: {} }]);
}

function* configure(turn: Turn, game: Game, { draft, buttons }: Step & { type: 'configure' }): Flow {
  const { setup } = turn.device;
  if (setup?.game === game.id) {
    setup.draft = { ...setup.draft, ...draft };
    setup.withButtons = buttons ?? setup.withButtons;
    return yield* following(turn, advanceSetup(turn, game));
  }
  if (yield* switchTo(turn, game)) narrateNews(turn);
  yield* perform(turn, game, askingFirst(turn, game, [{ type: 'begin-setup', draft, buttons }]));
}

/** The replies that leave everything as it was, even an open offer. */
function interlude(turn: Turn, kind: 'help' | 'repeat' | 'recap' | 'think' | 'hesitate'): Turn['speech'] {
  const { device } = turn;
  const patience = vary(turn, 'Take your time.', 'No rush.', "I'll wait.");
  if (kind === 'hesitate') return [patience];
  if (kind === 'think') return [patience, { sound: 'waiting' }, { sound: 'waiting' }];
  if (kind === 'help')
    return [device.offer ? 'I need an answer first, or you can just play on.' : '', phasePrompt(turn).help];
  if (kind === 'repeat' && device.last && !device.last.closed) return device.last.speech;
  const setup = gameById(device.setup?.game);
  if (setup) return [`We're setting up ${setup.title}.`];
  const current = dealt(turn);
  return current ? current.game.voice.recap(current.scene) : ["We're choosing a game."];
}

function stop(turn: Turn): void {
  const phase = phaseOf(turn);
  const goodbye = vary(turn, 'Goodbye!', 'See you next time!', 'Bye for now!');
  turn.speech.push(
    phase === 'playing' || phase === 'roll-call' ? 'Your game is saved.' : 'Thanks for playing.',
    goodbye,
  );
  turn.ending = 'close';
}

function sendSecretCard(turn: Turn): void {
  const current = dealt(turn);
  // A device with a screen shows every card to the room.
  if (!current || turn.request.screen) return;
  const { game, saved } = current;
  const state = 'state' in saved ? saved.state : turn.room?.state;
  turn.card = game.voice.secretCard?.(game.rules.view(state, { kind: 'app' }));
}

function* lossByJoining(turn: Turn, room: Room): Flow<string | undefined> {
  const game = gameOfRoom(room);
  const saved = turn.device.saved[game.id];
  if (saved && 'room' in saved) {
    if (saved.room === room.code) return undefined;
    // A room that was set aside shows its progress only once it is loaded.
    if (!saved.over && !turn.device.setup) yield* switchTo(turn, game);
  }
  return lossWarning(turn, game);
}

function* join(turn: Turn, { code, lossAgreed }: Step & { type: 'join' }): Flow {
  const found = yield* errand('load-room', { code });
  const warning = found && !lossAgreed && (yield* lossByJoining(turn, found));
  if (warning) {
    const yes: Step[] = [{ type: 'join', code, lossAgreed: true }];
    return yield* perform(turn, gameOfRoom(found), [{ type: 'offer', ask: `${warning} Join anyway?`, yes }]);
  }
  const command = { type: 'join', move: found && gameOfRoom(found).rooms.echoSeat } as const;
  const step = found && (yield* errand('command-room', { code, command }));
  if (!step)
    return tellMiss(turn, `I found no room ${spelledRoomCode(code)}. Rooms close after a day without play.`);
  if (step.refused) return tellMiss(turn, step.refused.message);
  const game = gameOfRoom(found);
  const saved = turn.device.saved[game.id];
  const returning =
    saved && 'room' in saved && saved.room === code && memberOf(found, turn.request.deviceKey);
  turn.speech.push(`You're in, for ${game.title}.`);
  takeSeat(turn, step.room, returning ? saved.told : found.news.count);
  yield* perform(turn, game, [{ type: 'recap' }]);
}

function* erase(turn: Turn): Flow {
  const { devices, wordLists } = turn.account;
  const saved = Object.values(devices).flatMap((device) => Object.values(device?.saved ?? {}));
  const rooms = saved.flatMap((game) => (game && 'room' in game ? [game.room] : []));
  yield* errand('erase', { rooms, wordLists });
  turn.speech = ["I've deleted your games, scores, settings and decks. Goodbye!"];
  turn.ending = 'close';
  turn.erased = true;
}
