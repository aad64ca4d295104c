import { capitalized, counted, GAME_OVER, numberWord, wordedBy, type Speech } from '../../../../game';
import { FRESH_START_ROUNDS, LONGEST_WORD, MOST_PLAYERS, MOST_ROUNDS } from '../../rules/types';
import type { Event, Refusal, Win } from '../../rules/types';
import type { PairContext } from '..';
import {
  isSearching,
  nameOf,
  ownSide,
  playersOf,
  RULES,
  spokenChain,
  spokenPair,
  whoSaidWhat,
} from './phrases';

const ROUNDS_TOLD_AT_A_WIN = 16;

export function narrate(events: Event[], context: PairContext): Speech {
  // Of the reveals and the notices between them, only the latest still matter.
  const lastOf = (...types: Event['type'][]): number =>
    events.findLastIndex(({ type }) => types.includes(type));
  const turningPoint = lastOf('revealed', 'won', 'started', 'ended', 'lapsed');
  const lastWin = lastOf('won');
  const matters = ({ type }: Event, index: number): boolean =>
    index === lastWin || (index >= turningPoint && (type !== 'voted' || index === lastOf('voted')));
  return events.filter(matters).flatMap((event) => linesFor(event, context));
}

function linesFor(event: Event, context: PairContext): Speech {
  const { view, seat } = context;
  switch (event.type) {
    case 'started':
      return opening(context);
    case 'joined':
      if (view.way === 'stranger') return [{ sound: 'good' }, "I've found you a partner!"];
      if (event.seat === seat) return [];
      return [`${event.name ?? (ownSide(context) === null ? 'A player' : 'Your partner')} has joined.`];
    case 'locked':
      // A player hears of the partner's word with the question, where it can't trail a reveal.
      if (ownSide(context) !== null) return [];
      return [`${capitalized(nameOf(event.side, context))}'s word is in.`];
    case 'revealed':
      return [event.corrected ? 'Corrected.' : '', whoSaidWhat(event.words, context)];
    case 'voted':
      if (event.side === ownSide(context))
        return [event.counts ? 'It counts if your partner agrees.' : 'On we go.'];
      return [
        `${capitalized(nameOf(event.side, context))} would ${event.counts ? 'count that as a match' : 'rather play on'}.`,
      ];
    case 'won':
      return celebration(event, context);
    case 'left':
      if (event.seat === seat) return [];
      return [ownSide(context) === null ? 'A player has left.' : 'Your partner has left.'];
    case 'ended':
      return [event.alexasWord ? `My word was ${event.alexasWord}.` : 'That game ended without a match.'];
    case 'lapsed':
      return [
        event.paired
          ? 'That game went quiet for too long, so I ended it.'
          : "I've stopped looking for a partner.",
      ];
  }
}

function opening(context: PairContext): Speech {
  const { view, profile, vary } = context;
  const { knowsRules } = profile;
  const rules = knowsRules ? '' : RULES;
  if (view.way === 'alexa') {
    const ours =
      'We each pick any word. Then we each pick a word that links those two, until we say the same one.';
    return [
      knowsRules ? '' : ours,
      vary("I've picked my word.", "I've got my word.", 'My word is locked in.'),
    ];
  }
  if (isSearching(view)) return [rules, "I'm looking for a partner."];
  if (view.way === 'aloud') return [rules, "I'll count down, and you both say your words at once."];
  return [knowsRules ? "Here's a new game." : RULES];
}

function celebration(win: Win, context: PairContext): Speech {
  const { chain, score, by } = win;
  const we = context.view.way === 'alexa' ? 'We' : 'You';
  const last = chain.at(-1);
  let match = "It's a match!";
  if (last && by === 'agreement') match = `${capitalized(spokenPair(last))}: that counts!`;
  if (last && by === 'match')
    match = last[0] === last[1] ? `${we} both said ${last[0]}!` : `${whoSaidWhat(last, context)} ${match}`;
  const told = !context.brief && chain.length > (by === 'report' ? 0 : 1);
  return [
    { sound: 'win' },
    match,
    `${we} converged in ${counted(score, 'round')}${told ? `: ${spokenChain(chain, ROUNDS_TOLD_AT_A_WIN)}` : '.'}`,
    comparedWithBest(win, context),
  ];
}

function comparedWithBest({ score, setsRecord, by }: Win, { profile: { best }, view }: PairContext): string {
  if (view.party) return '';
  if (best !== null && score > best) return `Your best is ${counted(best, 'round')}.`;
  if (!setsRecord)
    return view.way === 'aloud'
      ? 'Only games with secret words set records.'
      : by === 'agreement'
        ? 'That one sets no record.'
        : 'A corrected game sets no record.';
  if (best === null) return "That's your first best score.";
  return score < best ? `That's a new best! It was ${numberWord(best)}.` : 'That ties your best.';
}

export const explain = wordedBy<Refusal, 'reason'>('reason', {
  over: GAME_OVER,
  played: ({ word }) => `${capitalized(word)} has been played already.`,
  'unknown-word': ({ word }) => `I don't know the word ${word}. Try another.`,
  full: 'Sorry, that game already has its two players. You are welcome to start one of your own.',
  'group-full': `Sorry, that game already has ${numberWord(MOST_PLAYERS)} players. A game night has room for more.`,
  seated: 'You already have a seat.',
  'no-seat': 'Only the two players can do that.',
  locked: 'Your word is already locked in for this round.',
  stale: 'That round has passed.',
  'not-a-word': `Give one word or a short name for one thing, of up to ${LONGEST_WORD} letters.`,
  offensive: "Let's keep it friendly. Pick another word.",

  'not-in-dictionary': 'With a stranger, use a single dictionary word, and no names.',
  'nothing-to-correct': "You haven't given a word yet.",
  'nothing-to-count': 'There are no words to compare yet.',
  'not-close': "Those two aren't close enough for me.",
  'too-soon': `Only the host can start afresh in the first ${numberWord(FRESH_START_ROUNDS)} rounds.`,
  'too-many-rounds': `A game can't go past ${MOST_ROUNDS} rounds. It's time for a fresh start.`,
  'said-aloud': 'This game is played aloud, so tell Alexa your words.',
  'on-phones': 'In this game, each player types their word on a phone.',
  'wrong-way': "That's for two people who say their words aloud.",
});

export function recap(context: PairContext): Speech {
  const { view } = context;
  if (view.score !== null) return [`That game converged in ${counted(view.score, 'round')}.`];
  if (view.over) return ['That game ended without a match.'];
  if (isSearching(view)) return ["I'm looking for a partner."];
  const isIn = view.way !== 'aloud' && playersOf(context).own?.ready;
  return [`It's round ${numberWord(view.rounds.length + 1)}${isIn ? ', and your word is in' : ''}.`];
}
