import { counted } from '../../../core/numbers';
import { miss, move, say } from '../../../game/actions';
import { capitalized } from '../../../game/speech';
import type { Answer } from '../../../game/voice';
import {
  NO_CLUE,
  type Clue,
  type View,
  type WordsAction,
  type WordsQuestion,
  type WordsScene,
} from '../rules/types';
import { hearClue, heardCount, hearGuess, namedCard, splitClue } from './hearing';
import { hiddenWords, spokenClue } from './lines/phrases';
import { explain } from './lines/refusals';

const LOOKING = "You can also say read the board, what's left, or what's the score.";

export function question(scene: WordsScene): WordsQuestion {
  const { clue, unnumbered } = scene.view;
  if (unnumbered) return askForNumber(unnumbered, scene);
  return clue ? askForGuess(clue, scene) : askForClue(scene);
}

/** A question that starts with the team's name, where there are teams. */
function addressed({ settings, team }: View, asked: string, title = ''): string {
  return settings.mode === 'teams' ? `${capitalized(team)}${title}, ${asked}` : capitalized(asked);
}

export function passing({ stamp }: View): WordsAction[] {
  return [move({ type: 'pass', stamp })];
}

function hearBeforeClue(answer: Answer, scene: WordsScene): WordsAction[] {
  const { view } = scene;
  const { text, bare } = answer;
  if (splitClue(text).count !== undefined) return hearClue(text, bare, scene);
  if (view.settings.houseRules) return hearGuess(answer, scene);
  if (!bare || namedCard(text, view.cards)?.revealed === false)
    return [miss(explain({ reason: 'no-clue', team: view.team }))];
  return hearClue(text, bare, scene);
}

function askForClue(scene: WordsScene): WordsQuestion {
  const { view, vary, screen } = scene;
  const hear: WordsQuestion['hear'] = (answer) => hearBeforeClue(answer, scene);
  if (view.settings.houseRules) {
    return {
      hear,
      ask: addressed(view, 'which card?'),
      help: `With house rules, I just turn cards over and count. Say we guess, and a card, or pass. ${LOOKING}`,
      examples: [`we guess ${hiddenWords(view)[0]}`, 'pass', "what's left?"],
    };
  }
  const hasKey = view.keyOnCard || view.seats.some(({ role }) => role === 'master');
  const getKey = `To see the key, ask how do phones join${screen ? '' : ', or say send the key to the app'}. Or say: you give the clues.`;
  return {
    hear,
    ask: addressed(view, vary("what's your clue?", 'your clue, please?'), ' CodeMaster'),
    help: `The CodeMaster gives one word that isn't on the board, and how many of the team's cards it fits. Say: the clue is ocean for two. ${hasKey ? LOOKING : getKey}`,
    examples: ['the clue is ocean for two', 'let me think', "what's the score?", 'how do phones join?'],
  };
}

function askForNumber(word: string, scene: WordsScene): WordsQuestion {
  const drop: WordsAction[] = [move({ type: 'clue-word' }), say('Okay, forget that.')];
  return {
    ask: `${capitalized(word)}, for how many cards?`,
    help: 'Say how many cards the clue fits, or zero, or unlimited. To give a different clue, just say it.',
    examples: ['two', 'unlimited', 'cancel'],
    cancel: drop,
    no: drop,
    hear(answer) {
      const count = heardCount(answer.text);
      return count === undefined
        ? hearBeforeClue(answer, scene)
        : hearClue(`${word} for ${count}`, false, scene);
    },
  };
}

function askForGuess(clue: Clue, scene: WordsScene): WordsQuestion {
  const { view, vary } = scene;
  const { guesses, guessesLeft, settings, cards } = view;
  const limit =
    guessesLeft === null ? '' : `You have up to ${counted(guessesLeft, 'guess', 'guesses')} left.`;
  const common: Omit<WordsQuestion, 'ask'> = {
    help: `The clue is ${spokenClue(clue)}. Say we guess, and one card. ${guesses > 0 ? 'Or say pass.' : 'After one guess, you may pass.'} ${limit} ${LOOKING}`,
    examples: [
      `we guess ${hiddenWords(view)[0]}`,
      guesses > 0 ? 'pass' : 'let us think',
      'what was the clue?',
      "what's left?",
    ],
    hear(answer) {
      if (/^(again|guess)$/.test(answer.text)) return [whichCard(view)];
      const { word, count } = splitClue(answer.text);
      const mayBeClue = count !== undefined && (settings.houseRules || guesses === 0);
      const isClue = mayBeClue && !namedCard(answer.text, cards) && !namedCard(word, cards);
      return isClue ? hearClue(answer.text, answer.bare, scene) : hearGuess(answer, scene);
    },
  };
  if (guesses === 0) {
    const about = clue.word === NO_CLUE ? '' : ` ${clue.count === 0 ? 'away from' : 'for'} ${clue.word}`;
    return {
      ...common,
      ask: addressed(view, `what's your ${clue.count === 1 ? '' : 'first '}guess${about}?`),
    };
  }
  const ask =
    guessesLeft === 1
      ? 'Take a bonus guess, or pass?'
      : vary('Guess again, or pass?', 'Another guess, or pass?');
  return { ...common, ask, no: passing(view), yes: [whichCard(view)] };
}

function whichCard(view: View): WordsAction {
  return { type: 'offer', ask: 'Which card?', yes: [miss('Say we guess, and the card.')], no: passing(view) };
}
