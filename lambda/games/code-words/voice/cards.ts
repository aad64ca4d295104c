import {
  affirmed,
  heardNumber,
  isQuestion,
  contentWords,
  isSmallWord,
  miss,
  move,
  offer,
  say,
  spelled,
  type Answer,
} from '../../../game';
import { wordKey } from '../../../words/normalize';
import { closeMatch, sameWord } from '../../../words/same-word';
import type { CardView, View } from '../rules/types';
import type { WordsAction, WordsContext } from '.';
import { rowNumberOf } from './lines/board';
import { LINES } from './lines/questions';
import { explain } from './lines/refusals';
import { TIMER_LINES } from './lines/timer';

const LONGEST_CARD_WORDS = 5;

function cardCalled(text: string, cards: CardView[]): CardView | undefined {
  return (
    cards.find(({ word }) => wordKey(word) === wordKey(text)) ??
    cards.find(({ word }) => sameWord(word, text)) ??
    cards.find(({ word }) => sameWord(word, text, { spoken: true }))
  );
}

/** The card that a player named outright. */
export function namedCard(text: string, cards: CardView[]): CardView | undefined {
  return (
    cardCalled(text, cards) ?? cardCalled(text.replace(/^(the|a|an) (word |card )?| please$/g, ''), cards)
  );
}

/** The hidden cards that a sentence names, in the order said. */
function cardsIn(sentence: string, cards: CardView[]): CardView[] {
  const singular = (text: string): string => wordKey(text).replace(/s$/, '');
  const byKey = new Map(cards.map((card) => [singular(card.word), card]));
  const words = sentence.split(' ');
  return words.flatMap(
    (word, at) =>
      byKey.get(singular(`${word}${words[at + 1] ?? ''}`)) ??
      (isSmallWord(word) ? undefined : byKey.get(singular(word))) ??
      [],
  );
}

/** "The top left one", "row two, column three" or "the second card in the last row". */
function cardAt(sentence: string, { cards, rows, columns }: View): CardView | undefined {
  const place = (pattern: RegExp, length: number): number | undefined => {
    const word = pattern.exec(sentence)?.slice(1).find(Boolean) ?? '';
    if (/^(middle|center|centre)$/.test(word)) return length % 2 ? (length + 1) / 2 : undefined;
    return /^(top|left)$/.test(word) ? 1 : /^(bottom|right|last)$/.test(word) ? length : heardNumber(word);
  };
  const row =
    place(
      /\b(?:row (?!(?:column|card|word|on|in|and|from|please|first|second|third|fourth|fifth|last)\b)(\w+)|(\w+) row)/,
      rows,
    ) ?? place(/\b(top|bottom)\b/, rows);
  const column =
    place(
      /\b(?:(?:column|card|number|word) (\d|one|two|three|four|five|six|seven)\b|(\w+) (?:column|one|card|word|along|across)\b)/,
      columns,
    ) ?? place(/\b(left|right|middle)\b(?! row)/, columns);
  if (/^(the )?(very )?(middle|center|centre) (one|card|word)$/.test(sentence))
    return rows % 2 && columns % 2 ? cards[(cards.length - 1) / 2] : undefined;
  return row && column && row <= rows && column <= columns
    ? cards[(row - 1) * columns + column - 1]
    : undefined;
}

/** A hidden card that the words may have meant: one inside a sentence, one by its place, or one that sounds close. */
function likelyCard({ text, sentence }: Answer, view: View): CardView | undefined {
  const hidden = view.cards.filter(({ revealed }) => !revealed);
  const alike =
    text.split(' ').length > 2
      ? []
      : hidden.filter(({ word }) => word.split(' ').includes(text) || closeMatch(text, word));
  // In "he said apple, but we'll go with pear", what follows the "but" stands.
  const [overruling] = cardsIn(/\bbut (?!not )(.+)/.exec(sentence)?.[1] ?? '', hidden);
  return (
    overruling ??
    cardsIn(text, hidden)[0] ??
    cardsIn(affirmed(sentence), hidden)[0] ??
    cardAt(sentence, view) ??
    alike[0]
  );
}

/** Whoever asks about a card is not guessing it. */
function aboutCard(answer: Answer, card: CardView, view: View): WordsAction[] | undefined {
  const { sentence } = answer;
  if (/^(is|has|.* whether|.* if) .*\b(there|still|gone|left|board|taken)\b/.test(sentence))
    return [{ type: 'intent', name: 'OnBoardIntent', slots: { word: card.word } }];
  if (/\b(did you say|was that|is that .* (like|as in))\b/.test(sentence)) return [say(spelled(card.word))];
  return (isQuestion(answer) && /\b(after|before|next|beside|row)\b/.test(sentence)) ||
    /\bwhat was\b/.test(sentence)
    ? [{ type: 'intent', name: 'ReadRowIntent', slots: { rowNumber: String(rowNumberOf(card, view)) } }]
    : undefined;
}

/** The microphone also hears the team arguing, so only a sure match with a carrier is revealed at once. */
export function hearGuess(answer: Answer, { view, vary, news }: WordsContext): WordsAction[] | undefined {
  const { text, bare } = answer;
  const isShort = text.split(' ').length <= LONGEST_CARD_WORDS;
  const named = isShort ? namedCard(text, view.cards) : undefined;
  const card = named ?? likelyCard(answer, view);
  // A wrong word is named only when the sentence was surely a guess.
  if (!card)
    return !text.includes(' ') || (!bare && isShort && contentWords(text).length > 0)
      ? [miss(explain({ reason: 'no-such-card', word: text }))]
      : undefined;
  const asked = named ? undefined : aboutCard(answer, card, view);
  if (asked) return asked;
  // She cannot interrupt, so the table hears only now that its turn is over.
  if (news.some((event) => event.type === 'turn-ended' && event.why === 'time'))
    return [say(TIMER_LINES.tooLate)];
  const guess = move({ type: 'guess', word: card.word, stamp: view.stamp } as const);
  if (named && (!bare || card.revealed)) return [guess];
  return [offer(vary(...LINES.confirmGuess(card.word)), [guess], [say(LINES.staysHidden)])];
}
