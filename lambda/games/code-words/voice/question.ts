import { miss, move, offer, say, type Answer } from '../../../game';
import type { Clue, View } from '../rules/types';
import type { WordsAction, WordsContext, WordsQuestion } from '.';
import { hearClue, heardCount, hearGuess, namedCard, splitClue } from './hearing';
import { LINES, QUESTIONS } from './lines/questions';
import { explain } from './lines/refusals';

export function question(context: WordsContext): WordsQuestion {
  const { clue, unnumbered, settings } = context.view;
  if (unnumbered) return askForNumber(unnumbered, context);
  if (clue) return askForGuess(clue, context);
  const wording = settings.houseRules ? QUESTIONS.card(context.view) : QUESTIONS.clue(context);
  return { ...wording, hear: (answer) => hearBeforeClue(answer, context) };
}

export function passing({ stamp }: View): WordsAction[] {
  return [move({ type: 'pass', stamp })];
}

function hearBeforeClue(answer: Answer, context: WordsContext): WordsAction[] {
  const { view } = context;
  const { text, bare } = answer;
  if (splitClue(text).count !== undefined) return hearClue(text, bare, context);
  if (view.settings.houseRules) return hearGuess(answer, context);
  if (!bare || namedCard(text, view.cards)?.revealed === false)
    return [miss(explain({ reason: 'no-clue', team: view.team }))];
  return hearClue(text, bare, context);
}

function askForNumber(word: string, context: WordsContext): WordsQuestion {
  const drop: WordsAction[] = [move({ type: 'clue-word' }), say(LINES.forgotten)];
  return {
    ...QUESTIONS.number(word),
    cancel: drop,
    no: drop,
    hear(answer) {
      const count = heardCount(answer.text);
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
    ...(guesses > 0 && { no: passing(view), yes: [whichCard(view)] }),
    hear(answer) {
      if (/^(again|guess)$/.test(answer.text)) return [whichCard(view)];
      const { word, count } = splitClue(answer.text);
      const mayBeClue = count !== undefined && (settings.houseRules || guesses === 0);
      const isClue = mayBeClue && !namedCard(answer.text, cards) && !namedCard(word, cards);
      return isClue ? hearClue(answer.text, answer.bare, context) : hearGuess(answer, context);
    },
  };
}

function whichCard(view: View): WordsAction {
  return offer(LINES.whichCard, [miss(LINES.sayCard)], passing(view));
}
