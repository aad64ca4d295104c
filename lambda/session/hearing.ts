import { miss, say } from '../game/actions';
import type { Game } from '../game/contract';
import type { Answer, Phrases, Slots } from '../game/voice';
import { gameById } from '../games/registry';
import { claimOf, claimsOn, stepsOf, type Claim } from './claims';
import type { Flow } from './errands';
import { SESSION_INTENTS } from './intents';
import { interjection } from './interjections';
import { perform } from './perform';
import { phasePrompt } from './prompts';
import { narrateNews, switchTo } from './saved-games';
import type { Step } from './steps';
import { gameInFocus, peek, phaseOf, vary, type Turn } from './turn';

/** Alexa's own limit for a slot value. */
const LONGEST_SLOT = 140;

/** Steps, and the game on whose behalf they are taken. */
interface Reading {
  game: Game;
  steps: Step[];
}

/** Recognition does not know the phase, so an intent is read here by the question now open. */
export function* hear(turn: Turn, name: string, slots: Slots): Flow {
  const tooLong = Object.values(slots).some((value = '') => value.length > LONGEST_SLOT);
  const reading = tooLong
    ? inFocus(turn, [miss('That was too long for me.')])
    : yield* read(turn, name, slots);
  const { game, steps } = reading ?? notUnderstood(turn);
  yield* perform(turn, game, steps);
}

function* read(turn: Turn, name: string, slots: Slots): Flow<Reading | undefined> {
  if (name === 'AMAZON.YesIntent' || acceptsOffer(turn, name, slots)) return readYesOrNo(turn, 'yes');
  if (name === 'AMAZON.NoIntent') return readYesOrNo(turn, 'no');
  if (name === 'AMAZON.CancelIntent') {
    return inFocus(turn, turn.offered ? [say('Okay.')] : (phasePrompt(turn).cancel ?? [{ type: 'stop' }]));
  }
  const shared = SESSION_INTENTS.find((intent) => intent.name === name);
  if (shared)
    return shared.steps
      ? inFocus(turn, shared.steps(slots, turn))
      : readAnswer(turn, answerIn(shared, slots));
  return yield* readClaims(turn, name, slots);
}

function acceptsOffer({ offered }: Turn, name: string, slots: Slots): boolean {
  if (!offered?.alsoYes) return false;
  const game = gameById(offered.game);
  const word = name === 'WordIntent' ? slots.word : game && claimOf(game, name)?.intent.means;
  return word !== undefined && offered.alsoYes.includes(word);
}

function inFocus(turn: Turn, steps: Step[] | undefined): Reading | undefined {
  return steps && { game: gameInFocus(turn), steps };
}

function notUnderstood(turn: Turn): Reading {
  const sorry = vary(turn, "Sorry, I didn't catch that.", "Sorry, I didn't get that.", 'I missed that.');
  const otherwise = turn.offered ? undefined : phasePrompt(turn).otherwise;
  return { game: gameInFocus(turn), steps: otherwise ?? [miss(sorry)] };
}

function readYesOrNo(turn: Turn, answer: 'yes' | 'no'): Reading | undefined {
  const { offered } = turn;
  turn.offered = undefined;
  if (offered)
    return { game: gameById(offered.game) ?? gameInFocus(turn), steps: offered[answer] ?? [say('Okay.')] };
  const prompt = phasePrompt(turn);
  return inFocus(turn, prompt[answer] ?? prompt.otherwise ?? [miss('I need a little more than yes or no.')]);
}

function answerIn({ slots: declared = {}, mayBeAnswer }: Phrases, slots: Slots): Answer | undefined {
  const words = Object.keys(declared).flatMap((name) => slots[name] ?? []);
  return mayBeAnswer && words.length > 0
    ? { text: words.join(' '), bare: mayBeAnswer === 'bare' }
    : undefined;
}

function readAnswer(turn: Turn, answer: Answer | undefined): Reading | undefined {
  if (!answer) return undefined;
  const aside = interjection(answer);
  if (aside) return inFocus(turn, aside);
  const game = gameInFocus(turn);
  const named = (intent: Phrases): boolean => answer.bare && intent.words?.includes(answer.text) === true;
  const intent = game.voice.intents.find(named);
  const ownWord = intent && stepsOf(turn, { game, intent }, {});
  const heard = inFocus(turn, ownWord ?? phasePrompt(turn).hear?.(answer));
  // The session's own words give way to a question that makes sense of them.
  return (
    sensible(heard) ??
    inFocus(turn, SESSION_INTENTS.find(named)?.steps?.({}, turn)) ??
    heard ??
    tooLate(turn, answer)
  );
}

function tooLate(turn: Turn, { bare }: Answer): Reading | undefined {
  return !bare && phaseOf(turn) === 'finished' ? inFocus(turn, [miss('That game is over.')]) : undefined;
}

function sensible(reading: Reading | undefined): Reading | undefined {
  return reading?.steps.some((step) => step.type !== 'miss') ? reading : undefined;
}

/** The game in focus goes first, then its open question, then a game set aside, then any other. */
function* readClaims(turn: Turn, name: string, slots: Slots): Flow<Reading | undefined> {
  const { device, request } = turn;
  const focus = device.setup || device.game ? gameInFocus(turn) : undefined;
  const own = focus && claimOf(focus, name);
  const ownReading = own && !isResumedBy(turn, own) && inFocus(turn, stepsOf(turn, own, slots));
  if (ownReading) return ownReading;

  const claims = claimsOn(name);
  const resumed = claims.find((claim) => isResumedBy(turn, claim));
  if (resumed) return yield* goBackTo(turn, resumed, slots);

  // A longer way to say a word means it only to the game that listens for it.
  const meant = (own ?? claims[0])?.intent.means;
  if (meant) return own && sensible(readAnswer(turn, { text: meant, bare: false }));

  const waiting = setAside(turn, claims, focus, slots);
  // A one-shot is no answer to an earlier session's question, and no mishearing fills three slots.
  const deliberate = waiting && (request.newSession || Object.keys(slots).length > 2);
  const answered = claims[0] && !deliberate && readAnswer(turn, answerIn(claims[0].intent, slots));
  if (answered) return answered;

  const back = waiting && !waiting.intent.anytime && (yield* goBackTo(turn, waiting, slots));
  if (back) return back;
  const open = claims.find(({ intent }) => intent.anytime);
  if (open) return { game: open.game, steps: stepsOf(turn, open, slots) ?? [] };
  const why = own ? "Let's finish setting up first." : whyNotNow(claims, focus);
  return why ? inFocus(turn, [miss(why)]) : undefined;
}

function isResumedBy(turn: Turn, { game, intent }: Claim): boolean {
  const inFront = turn.device.game === game.id && !turn.device.setup;
  const scene = intent.resumes && !inFront ? peek(turn, game)?.scene : undefined;
  return scene !== undefined && intent.resumes?.(scene) === true;
}

/** At the menu, the game just left, even if it is over. Failing that, an unfinished one. */
function setAside(turn: Turn, claims: Claim[], focus: Game | undefined, slots: Slots): Claim | undefined {
  const { saved, left } = turn.device;
  const others = claims.filter(({ game, intent }) => game !== focus && intent.inGame && saved[game.id]);
  const unfinished = others.filter(({ game }) => saved[game.id]?.over === false);
  if (!focus) return others.find(({ game }) => game.id === left) ?? unfinished[0];
  // Almost any words fit an intent that is all slots, so they must make sense to take over.
  return unfinished.find(({ game, intent }) => {
    const scene = intent.mayBeAnswer === 'bare' ? peek(turn, game)?.scene : undefined;
    return !scene || sensible({ game, steps: intent.inGame?.(slots, scene) ?? [] });
  });
}

function* goBackTo(turn: Turn, claim: Claim, slots: Slots): Flow<Reading | undefined> {
  if (!(yield* switchTo(turn, claim.game))) return undefined;
  if (phaseOf(turn) !== 'finished') turn.speech.push(`Back to ${claim.game.title}.`);
  narrateNews(turn);
  return inFocus(turn, stepsOf(turn, claim, slots));
}

/** Names a game only when the sentence was surely meant for it. */
function whyNotNow([first, ...others]: Claim[], focus: Game | undefined): string | undefined {
  if (!first) return undefined;
  const vague = first.intent.mayBeAnswer !== undefined || first.intent.name.startsWith('AMAZON.');
  if (!vague && others.length === 0)
    return `That's for ${first.game.title}, and there's no game of it going.`;
  if (!focus) return "There's no game going just now.";
  return vague ? undefined : `That isn't part of ${focus.title}.`;
}
