import { isSmallWord, miss, move, numberIn, numbersIn, numberWord, offer, say } from '../../../game';
import type { Answer } from '../../../game';
import { lookUp } from '../../../words/lexicon';
import { wordKey } from '../../../words/normalize';
import { sayable } from '../../../words/safety';
import { noClue } from '../rules/moves';
import { alexaIs } from '../rules/options';
import type { Clue, View } from '../rules/types';
import type { WordsAction, WordsContext, WordsQuestion } from '.';
import { hearGuess, namedCard } from './cards';
import { clueIn, hearClue, heardCount, splitClue } from './clues';
import { LINES, QUESTIONS } from './lines/questions';
import { explain } from './lines/refusals';
import { lastClue } from './lines/reports';
import { askForTheirClue } from './lines/two-way';

export function question(context: WordsContext): WordsQuestion {
  const { clue, unnumbered, settings } = context.view;
  if (unnumbered) return askForNumber(unnumbered, context);
  if (clue) return askForGuess(clue, context);
  const askForClue = settings.mode === 'two-way' ? askForTheirClue : QUESTIONS.clue;
  const wording = settings.houseRules ? QUESTIONS.card(context.view) : askForClue(context);
  return { ...wording, thinking: thinkingOf(context), hear: (answer) => hearBeforeClue(answer, context) };
}

const thinkingOf = ({ profile }: WordsContext): WordsQuestion['thinking'] =>
  profile.music ? 'music' : 'quiet';

export function passing({ stamp }: View): WordsAction[] {
  return [move({ type: 'pass', stamp })];
}

export const askToPass = (view: View): WordsAction[] => [offer(LINES.passing, passing(view))];

/** A clue that may be table talk is read back first. */
function hearClueIn(answer: Answer, context: WordsContext): WordsAction[] | undefined {
  const { word, count } = splitClue(answer.text);
  const found =
    count !== undefined && !word.includes(' ') && !isSmallWord(word) && !answer.retracted
      ? { clue: answer.text, sure: true }
      : clueIn(answer);
  const actions = found && hearClue(found.clue, answer.bare, context);
  const [first] = actions ?? [];
  const isDoubtful = found?.sure === false && first?.type === 'move' && first.move.type === 'clue';
  return isDoubtful
    ? [
        offer(LINES.isYourClue(sayable(found.clue.replace(/\d+$/, (digits) => numberWord(Number(digits))))), [
          first,
        ]),
      ]
    : actions;
}

function hearBeforeClue(answer: Answer, context: WordsContext): WordsAction[] | undefined {
  const { view } = context;
  const { text, bare } = answer;
  // Numbers alone are likelier another intent's than a clue.
  if (bare && !answer.retracted && text.split(' ').every((word) => numbersIn(word).length > 0))
    return undefined;
  const clue = hearClueIn(answer, context);
  if (clue) return clue;
  if (view.settings.houseRules) return hearGuess(answer, context);
  if (text.split(' ').length > 2) return undefined;
  if (!bare || namedCard(text, view.cards)?.revealed === false)
    return [miss(explain(noClue({ options: view.settings, team: view.team })))];
  // Recognition writes some single words as two.
  return (text.includes(' ') ? lookUp(wordKey(text)) : !isSmallWord(text))
    ? hearClue(text, bare, context)
    : undefined;
}

function askForNumber(word: string, context: WordsContext): WordsQuestion {
  const drop: WordsAction[] = [move({ type: 'clue-word' }), say(LINES.forgotten)];
  return {
    ...QUESTIONS.number(word),
    cancel: drop,
    no: drop,
    hear(answer) {
      const count = heardCount(answer.text) ?? numberIn(answer, /^(cards?|words?)$/);
      return count === undefined
        ? hearBeforeClue(answer, context)
        : hearClue(`${word} for ${count}`, false, context);
    },
  };
}

function askForGuess(clue: Clue, context: WordsContext): WordsQuestion {
  const { view } = context;
  const { guesses, settings, cards } = view;
  return {
    ...QUESTIONS.guess(clue, context),
    thinking: thinkingOf(context),
    ...(guesses > 0 && {
      yes: [whichCard(view)],
      no: passing(view),
      doubtfulNo: askToPass(view),
      thatsIt: passing(view),
    }),
    hear(answer) {
      if (/^(again|guess)$/.test(answer.text)) return [whichCard(view)];
      if (answer.sentence.endsWith('for how many')) return lastClue(view);
      const { word, count } = splitClue(answer.text);
      const mayBeClue =
        count !== undefined &&
        !/\bthe .* one$/.test(answer.sentence) &&
        (settings.houseRules || guesses === 0);
      const isClue = mayBeClue && !namedCard(answer.text, cards) && !namedCard(word, cards);
      const recount =
        guesses === 0 &&
        !namedCard(answer.text, cards) &&
        (!answer.text.includes(' ') || /\b(meant?|make|change|should)\b/.test(answer.sentence))
          ? numberIn(answer, /^(meant?|change|clue|wait|sorry)$/)
          : undefined;
      if (recount !== undefined && !alexaIs(settings, 'master', view.team))
        return hearClue(`${clue.word} for ${recount}`, false, context);
      return (isClue ? hearClueIn(answer, context) : undefined) ?? hearGuess(answer, context);
    },
  };
}

function whichCard(view: View): WordsAction {
  return { ...offer(LINES.whichCard, [miss(LINES.sayCard)], passing(view)), choices: LINES.orPass };
}
