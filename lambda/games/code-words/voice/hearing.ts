import { heardNumber, miss, move, offer, say, type Answer } from '../../../game';
import { wordKey } from '../../../words/normalize';
import { sayable } from '../../../words/safety';
import { closeMatch, sameWord } from '../../../words/same-word';
import { mayBeAllowed } from '../rules/moves';
import { alexaIs, HIGHEST_COUNT, LONGEST_WORD, otherTeam } from '../rules/options';
import type { CardView, Count, Refusal } from '../rules/types';
import type { WordsAction, WordsContext } from '.';
import { spokenClue } from './lines/phrases';
import { LINES } from './lines/questions';
import { explain } from './lines/refusals';

export function heardCount(text: string): Count | undefined {
  const word = text.replace(/^for (?=.)| (cards?|words?|please)$/g, '');
  if (/^(unlimited|infinity|infinite)$/.test(word)) return 'unlimited';
  return /^(none|nothing)$/.test(word) ? 0 : heardNumber(word);
}

/** "ocean for two", "ocean 2", "ocean for" (four), and "ocean 42", which is how "for two" can arrive. */
export function splitClue(text: string): { word: string; count?: Count } {
  const whole = text
    .replace(/[.,!?]+( |$)/g, ' ')
    .trim()
    .replace(/ please$/, '')
    .replace(/(?<= \S+) (cards?|words?)$/, '');
  const [, start, last] = /^(.+) (\S+)$/.exec(whole) ?? [];
  const count = last === undefined ? undefined : heardCount(last.replace(/^4(?=\d$)/, ''));
  if (start === undefined || count === undefined) return { word: whole };
  return { word: start.replace(/ (for|four|4|and|with)( the number)?$/, ''), count };
}

/** `bare` clues may be table talk, which matters when Alexa would guess on them at once. */
export function hearClue(text: string, bare: boolean, { view }: WordsContext): WordsAction[] {
  const { word, count } = splitClue(text);
  const { stamp, settings, team } = view;
  if (word === '' || word.length > LONGEST_WORD) return [miss(explain({ reason: 'not-one-word' }))];
  if (typeof count === 'number' && count > HIGHEST_COUNT) return [miss(LINES.countRange)];
  if (count === undefined) return [move({ type: 'clue-word', word, stamp })];

  const give = move({ type: 'clue', word, count, stamp, correction: true } as const);
  const heard = spokenClue({ word: sayable(word), count });
  if (view.clue && view.guesses === 0 && !alexaIs(settings, 'master', team))
    return [offer(LINES.changeClue(heard), [give])];
  if (bare && alexaIs(settings, 'guesser', team)) return [offer(LINES.isYourClue(heard), [give])];
  return [{ ...give, move: { ...give.move, correction: false } }];
}

const LONGEST_PHRASE = 8;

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

/** Hidden cards that the words may have meant: one inside a longer phrase, or one that sounds close. */
function likelyCards(text: string, cards: CardView[]): CardView[] {
  const hidden = cards.filter(({ revealed }) => !revealed);
  const words = text.split(' ').slice(0, LONGEST_PHRASE);
  const inside = words.length > 1 ? words.flatMap((word) => cardCalled(word, hidden) ?? []) : [];
  const partOf = hidden.filter(({ word }) => word.split(' ').includes(text));
  return inside.length > 0 ? inside : [...partOf, ...hidden.filter(({ word }) => closeMatch(text, word))];
}

/** The microphone also hears the team arguing, so only a sure match with a carrier is revealed at once. */
export function hearGuess({ text, bare }: Answer, { view, vary }: WordsContext): WordsAction[] {
  const named = namedCard(text, view.cards);
  const card = named ?? likelyCards(text, view.cards)[0];
  if (!card) return [miss(explain({ reason: 'no-such-card', word: text }))];
  const guess = move({ type: 'guess', word: card.word, stamp: view.stamp } as const);
  if (named && (!bare || card.revealed)) return [guess];
  const ask = named ? vary(...LINES.confirmGuess(card.word)) : LINES.didYouMean(card.word);
  return [offer(ask, [guess], [say(LINES.staysHidden)])];
}

export function onRefusal(refusal: Refusal, { view }: WordsContext): WordsAction[] | undefined {
  if (!mayBeAllowed(refusal)) return undefined;
  const { word, count } = refusal;
  const { settings, stamp } = view;
  const dropWord = view.unnumbered ? [move({ type: 'clue-word' } as const)] : [];
  const judge = otherTeam(view.team);
  if (count === undefined || settings.mode === 'together' || alexaIs(settings, 'master', judge))
    return [...dropWord, miss(explain(refusal))];
  return [
    ...dropWord,
    say(explain(refusal)),
    offer(
      LINES.willYouAllow(judge),
      [move({ type: 'clue', word, count, stamp, allowed: true, correction: true })],
      [say(LINES.notAllowed)],
    ),
  ];
}
