import { dequal } from 'dequal';
import {
  answerOf,
  APPROVING,
  asksSomething,
  clausesOf,
  contentWords,
  GAME_OVER,
  isQuestion,
  isSmallWord,
  miss,
  splitClauses,
} from '../../game';
import type { Answer } from '../../game';
import { SESSION_COMMANDS } from '../commands';
import { yesOrNo } from '../commands/conversation';
import { termIn } from '../commands/explaining';
import { levelChoice } from '../commands/quick-start';
import { LINES } from '../lines';
import { phaseQuestion } from '../phases';
import { gameChoice, titlesIn } from '../phases/menu';
import { handle } from '../plain-steps';
import { unwrapped, type Step } from '../steps';
import { gameInFocus, phaseOf, type Turn } from '../turn';
import { confirming, decisive, isCostly, sensible } from './route';
import { polarityOf, type Polarity } from './yes-or-no';

// What the open question makes of a word, a sentence or one of its clauses.

const ASKS_WHAT_TO_DO =
  /^(what|how|when|do|should|am|are)\b(.* )?(?<=\b(do|should|am|are|after) )(i|we) (say|tell|give|answer|supposed|meant|have to|think)\b/;

const ASKS_AGAIN = / (what|how many)$/;
const DID_NOT_HEAR = /^(what|huh|eh|sorry|pardon)$/;

export function askQuestion(turn: Turn, answer: Answer): Step[] | undefined {
  const tooLate = !answer.bare && phaseOf(turn) === 'finished' ? [miss(GAME_OVER)] : undefined;
  const steps = phaseQuestion(turn).hear?.(answer);
  const concluded = phaseOf(turn) === 'setup' ? decisive(readClause(turn, conclusionOf(answer))) : undefined;
  const sure = decisive(steps);
  return (
    concluded ??
    (sure && askingIfInPassing(turn, answer, sure)) ??
    levelChoice(answer, turn) ??
    sensible(steps) ??
    otherTitle(turn, answer) ??
    steps ??
    tooLate
  );
}

/** No question of set-up is answered by another game's title. */
function otherTitle(turn: Turn, { text }: Answer): Step[] | undefined {
  const [game] = phaseOf(turn) === 'setup' ? titlesIn(text) : [];
  return game && game !== gameInFocus(turn) ? gameChoice(text) : undefined;
}

/**
 * A question of set-up looks for a word, which talk may hold too, as "come on Rob, we need one more" does. Words are taken
 * off each end for as long as the answer stays the same. If the sentence began with something else, and much went, she asks.
 */
function askingIfInPassing(turn: Turn, answer: Answer, steps: Step[]): Step[] {
  if (!answer.bare || !steps.some(({ type }) => type === 'configure' || type === 'again')) return steps;
  const { hear, choices = [] } = phaseQuestion(turn);
  const gives = (text: string): boolean => dequal(hear?.(answerOf(text)), steps);
  const words = answer.sentence.split(' ');
  let [start, end] = [0, words.length];
  while (start + 1 < end && gives(words.slice(start, end - 1).join(' '))) end--;
  while (start + 1 < end && gives(words.slice(start + 1, end).join(' '))) start++;
  const aside = (from: number, to?: number): number =>
    contentWords(words.slice(from, to).join(' '), APPROVING).length;
  const isInPassing = aside(0, start) > 0 && aside(0, start) + aside(end) > 1;
  if (!isInPassing && !asksSomething(answer)) return steps;
  const choice = choices.find(({ label, answer: text = label.toLowerCase() }) => gives(text));
  return [confirming(turn, choice?.label.toLowerCase() ?? words.slice(start, end).join(' '), steps)];
}

export function readWord(turn: Turn, answer: Answer): Step[] | undefined {
  const { text, bare } = answer;
  if (bare && turn.offered?.alsoYes?.includes(text)) return yesOrNo(turn, 'yes');
  if (bare && DID_NOT_HEAR.test(text)) return [{ type: 'repeat' }];
  // All that is left of "let's try it" points at what she proposed.
  const agreed = !bare && /^(it|that|this)$/.test(text) && takesYesOrNo(turn, 'yes') && yesOrNo(turn, 'yes');
  if (agreed && !isCostly(unwrapped(agreed))) return agreed;
  const polarity = bare || turn.offered ? polarityOf(text) : undefined;
  if (
    polarity &&
    takesYesOrNo(turn, polarity.answer) &&
    (turn.offered || !sensible(phaseQuestion(turn).hear?.(answer)))
  )
    return yesOrNo(turn, polarity.answer);

  const game = gameInFocus(turn);
  const named = ({ words }: { words?: string[] }): boolean => bare && words?.includes(text) === true;
  const own = [...Object.values(game.voice.intents), ...Object.values(game.voice.commands)].find(named);
  const answered = handle(turn, game, own) ?? askQuestion(turn, answer);
  // The session's own words give way to a question that is sure of them.
  return decisive(answered) ?? Object.values(SESSION_COMMANDS).find(named)?.run({}, turn) ?? answered;
}

/** What follows "so", as in "we did three last time, so four". */
export function conclusionOf({ sentence }: Answer): string | undefined {
  const last = splitClauses(sentence).slice(1).at(-1);
  return last?.startsWith('so ') ? last.slice('so '.length) : undefined;
}

/** One clause of a sentence is never sure enough for a move. */
export function readClause(turn: Turn, text: string | undefined): Step[] | undefined {
  const clause = answerOf(text ?? '');
  const steps =
    !text || isQuestion(clause) || isSmallWord(clause.text)
      ? undefined
      : sensible(phaseQuestion(turn).hear?.(clause));
  return steps && isCostly(steps) ? [confirming(turn, clause.text, steps)] : steps;
}

/** The answer may be only the last or the first clause of a sentence. */
export function readClauses(turn: Turn, { sentence }: Answer): Step[] | undefined {
  const clauses = clausesOf(sentence);
  const [first = '', last = ''] = [clauses[0], clauses.at(-1)];
  if (clauses.length < 2) return undefined;
  if (isQuestion(answerOf(last))) return undefined;
  const [late, early] = [readClause(turn, last), readClause(turn, first)];
  // In "two, please, she's only five", the five would be refused.
  const read = late?.[0]?.type === 'miss' ? (early ?? late) : (late ?? early);
  if (read) return read;
  const answer = (polarityOf(last) ?? polarityOf(first))?.answer;
  const steps = answer && takesYesOrNo(turn, answer) ? yesOrNoAmongWords(turn, answer) : undefined;
  return answer === 'yes' && turn.offered ? undefined : steps;
}

/** "Red, red, what?" repeats her words as far as they were heard. */
export const askedAgain = ({ sentence }: Answer): Step[] | undefined =>
  ASKS_AGAIN.test(sentence) ? [{ type: 'repeat' }] : undefined;

/** A question that fits no request is about a term that it holds, or about what to do. */
export function answerQuestion(turn: Turn, answer: Answer): Step[] | undefined {
  const term = isQuestion(answer) ? termIn(answer.sentence, turn) : undefined;
  if (term) return SESSION_COMMANDS.ExplainIntent.run({ term }, turn);
  if (/^what is an? \S+$|^what does \S+ mean$/.test(answer.sentence)) return [miss(LINES.noDefinitions)];
  if (/^(is|was) that .* (like|as in) /.test(answer.sentence))
    return SESSION_COMMANDS.SpellIntent.run({}, turn);
  return ASKS_WHAT_TO_DO.test(answer.sentence) ? [{ type: 'help' }] : undefined;
}

export function yesOrNoAmongWords(turn: Turn, answer: Polarity['answer']): Step[] {
  const steps = yesOrNo(turn, answer);
  return (answer === 'no' && isCostly(unwrapped(steps)) && phaseQuestion(turn).doubtfulNo) || steps;
}

export function takesYesOrNo(turn: Turn, answer: Polarity['answer']): boolean {
  return turn.offered !== undefined || phaseQuestion(turn)[answer] !== undefined;
}

/** Between games, a title is a wish to play it or to hear about it, whatever else was said. */
export function offerNamedGame(turn: Turn, answer: Answer): Step[] | undefined {
  const isChoosing = phaseOf(turn) === 'menu' || phaseOf(turn) === 'finished';
  const [game] = isChoosing ? titlesIn(answer.sentence) : [];
  if (game && (asksSomething(answer) || answer.sentence.endsWith(' about')))
    return SESSION_COMMANDS.AboutGameIntent.run({ game: game.title }, turn);
  return game && [confirming(turn, game.title, [{ type: 'choose', game: game.id }])];
}
