import { lazy } from '../../core/lazy';
import { answerOf, heardNumber, isHesitation, isSmallWord, miss, numbersIn, plainWords } from '../../game';
import type { Game } from '../../game';
import { gameByName, gameOf } from '../../games/registry';
import type { Heard } from '../exchange';
import { LINES } from '../lines';
import { phaseQuestion } from '../phases';
import { gameMentioned } from '../phases/menu';
import { lossWarning } from '../saved-games';
import type { Step } from '../steps';
import { gameInFocus, phaseOf, vary, type Turn } from '../turn';
import { readWord } from './answers';
import type * as FreeSentence from './free-sentence';
import { confirming, decisive, hunch, sensible, stepsFor } from './route';

const freeSentences = lazy(() => require('./free-sentence') as typeof FreeSentence);

const LONGEST_SENTENCE = 300;
/** Alexa's own limit for any other slot's value. */
const LONGEST_SLOT = 140;

/** Recognition does not know the phase, so what it made of a sentence is read here, by the question now open. */
export function hear(turn: Turn, heard: Heard): Step[] {
  const tooLong =
    'text' in heard
      ? heard.text.length > LONGEST_SENTENCE
      : 'slots' in heard && Object.values(heard.slots).some((value = '') => value.length > LONGEST_SLOT);
  if (tooLong) return [miss(LINES.tooLong)];
  const other = otherGameMeant(turn, heard);
  if (other) return [hunch(LINES.switchTo(other.title), [{ type: 'choose', game: other.id }])];
  const steps =
    heard.type === 'answer'
      ? readText(turn, heard.text, heard.bare)
      : stepsFor(turn, heard, (text, bare) => (text ? readSlots(turn, heard, text, bare) : undefined));
  const isTalk = heard.type === 'answer' && heard.text.split(' ').length > 2;
  const otherwise = turn.offered ? undefined : phaseQuestion(turn).otherwise;
  return (
    steps ?? otherwise ?? [miss(isTalk ? vary(turn, ...LINES.tableTalk) : vary(turn, ...LINES.notUnderstood))]
  );
}

/** Before a game's first move, "no, I meant the color game" is no answer to its question. */
function otherGameMeant(turn: Turn, heard: Heard): Game | undefined {
  const words = 'text' in heard ? heard.text : 'slots' in heard ? Object.values(heard.slots).join(' ') : '';
  const isCorrection =
    heard.type === 'answer'
      ? /^(oh )?no\b.* (not|meant|wrong)\b/.test(words)
      : heard.type === 'game-intent' && / game$/.test(words);
  if (!isCorrection || phaseOf(turn) !== 'playing') return undefined;
  const focus = gameInFocus(turn);
  if (lossWarning(turn, focus)) return undefined;
  const game = gameByName(words) ?? gameMentioned(answerOf(words));
  return game === focus ? undefined : game;
}

/** An intent that is all slots holds a whole sentence. Any other has lost its own words, so only the question can use the rest. */
function readSlots(turn: Turn, heard: Heard, text: string, bare: boolean): Step[] | undefined {
  const isWhole = heard.type === 'game-intent' && gameOf(heard).voice.intents[heard.name]?.mayBeAnswer;
  const steps = phaseQuestion(turn).hear?.(answerOf(text, bare));
  if (isWhole && !isSmallWord(text)) return decisive(steps) ?? readText(turn, text, bare);
  const isDoubtful =
    steps?.some(({ type }) => type === 'move') &&
    text.split(' ').length < 3 &&
    (numbersIn(text).length === 0 || heardNumber(text) !== undefined);
  return steps && isDoubtful ? [confirming(turn, text, steps)] : steps;
}

/** Ordinary words, such as "wait", are left out, since a word game must be able to play them. */
const REACTION = /^(ooh|dunno|wow|whoa|yay|ugh|haha|argh|shh+|gosh)$/;

/** So are these after "oh", and a shrug. */
const EXCLAMATION = /^oh (my )?(goodness|dear|god|man|boy|crumbs|blimey|heavens|my)( me)?$|^no idea$/;

function readText(turn: Turn, heard: string, bare: boolean): Step[] | undefined {
  const answer = answerOf(heard, bare);
  const words = plainWords(heard).filter((word) => !isHesitation(word));
  const isReaction = EXCLAMATION.test(heard) || words.every((word) => REACTION.test(word));
  if (bare && isReaction && /\p{L}/u.test(heard)) return [{ type: 'hesitate' }];
  if (words.length > 1) return freeSentences().readSentence(turn, answer, words);
  const steps = readWord(turn, answer);
  // "Yo-yo" may be a card, but "bye-bye" is two words.
  const parted = heard.replace(/(?<=[a-z])-(?=[a-z])/gi, ' ');
  return sensible(steps) ?? (parted === heard ? undefined : sensible(readText(turn, parted, bare))) ?? steps;
}
