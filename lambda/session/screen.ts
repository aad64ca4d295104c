import { shortHash } from '../core/hash';
import { answerOf, plainText, type Choice, type GameTypes, type Prompt } from '../game';
import { allGames, gameById } from '../games/registry';
import { roomUrl } from '../rooms/code';
import { yesOrNo } from './commands/conversation';
import type { Display, Input } from './exchange';
import { LABELS } from './lines';
import { phaseQuestion } from './phases';
import { whichGame } from './phases/menu';
import type { Step } from './steps';
import { gameInFocus, inFront, phaseOf, type Turn } from './turn';

// What a screen shows of the session, and what a tap on it means.

type OpenOffer = Turn['offered'];

/** Comes back with each tap, and tells whether the screen still shows how things stand. */
function screenToken(turn: Turn): string {
  const current = inFront(turn);
  if (!current) return 'menu';
  const { game, saved, context } = current;
  return [game.id, saved.serial, turn.room?.round ?? 0, game.screen?.stamp?.(context.view) ?? ''].join('/');
}

/** The open question's answers, each with a stamp that tells this question from the next. */
function choicesOf(turn: Turn, offer: OpenOffer): (Required<Choice> & { stamp: string })[] {
  const { choices, yes, no }: Pick<Prompt<Step>, 'choices' | 'yes' | 'no'> = offer ?? phaseQuestion(turn);
  // A "no" that ends the session would take down a game in play, and its QR code, so it has no button.
  const stops = phaseOf(turn) === 'playing' && no?.some(({ type }) => type === 'stop');
  const usual = LABELS.yesOrNo.slice(0, stops ? 1 : 2);
  const shown: readonly Choice[] = choices ?? (offer || (yes && no) ? usual : []);
  const stamp = shortHash(JSON.stringify([shown, offer?.ask, turn.device.setup]), 4);
  return shown.map(({ label, answer = label.toLowerCase() }) => ({ label, answer, stamp }));
}

function movesIn(steps: Step[]): GameTypes['move'][] {
  return steps.flatMap((step) => (step.type === 'move' ? [step.move] : []));
}

export function displayOf(turn: Turn, ask: string): Display {
  const current = inFront(turn);
  const { offer, setup } = turn.device;
  const { siteUrl } = turn.context.deployment;
  const code = turn.room?.sealed ? undefined : (current?.context.room?.code ?? turn.night?.code);
  const asks = !(turn.endsNight && turn.board?.over);
  return {
    token: screenToken(turn),
    // With no drawing beside it, "Shall we play that way?" needs what led up to it.
    question: !asks ? '' : setup && !offer ? plainText([...(phaseQuestion(turn).lead ?? []), ask]) : ask,
    choices: (asks ? choicesOf(turn, offer) : []).map(({ label, answer, stamp }) => ({
      label,
      args: ['answer', answer, stamp],
    })),
    proposed: offer && (offer.game === current?.game.id ? movesIn(offer.yes) : []),
    settingUp: setup && gameInFocus(turn).title,
    view: current?.context.view,
    board: turn.board,
    room: code ? { code, url: siteUrl && roomUrl(siteUrl, code) } : undefined,
    menu: current ? [] : allGames().map(({ id, title, pitch }) => ({ id, title, pitch })),
  };
}

function answerSteps(turn: Turn, [, answer, stamp]: unknown[]): Step[] | undefined {
  const choice = choicesOf(turn, turn.offered).find((each) => each.answer === answer && each.stamp === stamp);
  if (!choice) return undefined;
  const text = choice.answer;
  if (text === 'yes' || text === 'no') return yesOrNo(turn, text);
  if (gameById(text)) return [{ type: 'choose', game: text }];
  const question = phaseQuestion(turn);
  return text === 'cancel' ? question.cancel : question.hear?.(answerOf(text));
}

/**
 * The session reads ["answer", WORDS, STAMP], ["play", GAME_ID] and ["menu"], and the game in front reads the rest.
 * Undefined for a tap on a screen, or on a question, that has since been replaced.
 */
export function tapSteps(turn: Turn, { token, args }: Input & { type: 'tap' }): Step[] | undefined {
  const [verb, name] = args;
  if (verb === 'menu') return [{ type: 'menu' }, whichGame(turn)];
  if (token !== screenToken(turn)) return undefined;
  if (verb === 'answer') return answerSteps(turn, args);
  const chosen = verb === 'play' && typeof name === 'string' && gameById(name);
  // A second tap on a game's card keeps the answers given so far.
  if (chosen)
    return turn.device.setup?.game === chosen.id ? undefined : [{ type: 'choose', game: chosen.id }];
  const current = inFront(turn);
  return current?.game.screen?.tap?.(args, current.context) ?? [];
}
