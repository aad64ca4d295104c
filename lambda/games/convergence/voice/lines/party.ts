import { counted, listOf, type QuestionLines } from '../../../../game';
import type { Pair, PartyView, View } from '../../rules/types';
import { spokenPair } from './phrases';

const ON_PHONES =
  'Everyone types a word in secret. Then you all link two of them, until any two players match.';

const lateIn = ({ players }: PartyView): string[] =>
  players.filter(({ ready }) => !ready).map(({ name }) => name);

export const PARTY_LINES = {
  countOff: 'Number yourselves from one.',
  aloud: 'In pairs, say a word at once, until two of you match.',
  onPhones: ON_PHONES,
  calling: (names: string[], ask: string) =>
    `${listOf(names)}, ${ask.charAt(0).toLowerCase()}${ask.slice(1)}`,
  noMatch: (pair: Pair<string>) => `No match. Now link ${spokenPair(pair)}.`,
  matched({ winners }: PartyView, { rounds, score }: View): string {
    // Players who say only that they matched have not told her the word.
    const word = rounds.length === score ? rounds.at(-1)?.[0] : undefined;
    return `${listOf(winners)} matched${word ? `, on ${word}` : ''}!`;
  },
  waitingFor(party: PartyView): string {
    const late = lateIn(party);
    if (party.players.length < 2) return 'It takes two players with phones.';
    return `I'm waiting for ${late.length > 3 ? counted(late.length, 'player') : listOf(late)}.`;
  },
};

export const PARTY_QUESTIONS = {
  check: (party: PartyView) => ({
    lead: [{ sound: 'waiting' }],
    ask: 'Shall I check?',
    help: `${ON_PHONES} I can't speak up by myself, so say anything, and I'll check. To go on without someone, say ${party.open ? 'remove' : 'skip'}, and their name.`,
    examples: [
      'check',
      ...lateIn(party)
        .slice(0, 1)
        .map((name) => `${party.open ? 'remove' : 'skip'} ${name}`),
      'read the chain',
    ],
  }),
} satisfies QuestionLines;
