import { pick, type Random } from '../../../core/random';
import type { Outcome } from '../../../game';
import { builtInDeck } from '../../../words/decks';
import { bridge, openingWord, type BridgeOptions } from '../../../words/meaning/bridge';
import { areCloseSynonyms } from '../../../words/same-word';
import { isMatch } from './judging';
import type { Ending, Event, Pair, Said, State, Types, Win } from './types';

export function chainOf(rounds: Pair<Said>[]): Pair<string>[] {
  return rounds.map(([first, second]) => [first.word, second.word]);
}

/** The pair that she links after these rounds, and all else that she goes by. There is none in the first round. */
export function toLink(chain: Pair<string>[], easy?: boolean): [Pair<string>, BridgeOptions] | undefined {
  const last = chain.at(-1);
  return (
    last && [last, { earlier: chain.slice(0, -1), partners: last[0], vocabulary: easy ? 'child' : undefined }]
  );
}

/** She chooses as the round opens, from the revealed rounds alone. */
export function alexasWord(rounds: Pair<Said>[], random: Random, easy?: boolean): Said {
  const task = toLink(chainOf(rounds), easy);
  if (task) return { word: bridge(...task), spoken: true };
  return { word: easy ? pick(random, builtInDeck('kids') ?? []) : openingWord(random), spoken: true };
}

export function newGame(
  { way, players, easy }: Pick<State, 'way' | 'players' | 'easy'>,
  random: Random,
): Outcome<Types> {
  const state: State = {
    way,
    easy,
    players,
    rounds: [],
    hidden: [null, way === 'alexa' ? alexasWord([], random, easy) : null],
    votes: [null, null],
    close: false,
    counted: false,
    fair: way !== 'aloud' && !easy,
    ending: null,
    score: null,
  };
  return { state, events: [{ type: 'started' }] };
}

export function ended(state: State, ending: Ending): State {
  return { ...state, ending, hidden: [null, null], votes: [null, null], close: false, counted: false };
}

export function win(state: State, by: Win['by']): Outcome<Types> {
  // Players who report only that they matched have played a round whose word is unknown.
  const score = state.rounds.length + (by === 'report' ? 1 : 0);
  const setsRecord = state.fair && (by === 'match' || state.close);
  return {
    state: { ...ended(state, 'won'), score },
    events: [{ type: 'won', chain: chainOf(state.rounds), score, by, setsRecord }],
  };
}

/** Adds a round. A correction takes the place of the last one. */
export function reveal(state: State, pair: Pair<Said>, corrected: boolean, random: Random): Outcome<Types> {
  const rounds = [...(corrected ? state.rounds.slice(0, -1) : state.rounds), pair];
  const revealed = { ...state, rounds, fair: state.fair && !corrected };
  if (isMatch(...pair, state.easy)) return win(revealed, 'match');
  const words: Pair<string> = [pair[0].word, pair[1].word];
  const events: Event[] = [{ type: 'revealed', words, corrected }];
  return {
    state: {
      ...revealed,
      hidden: [null, state.way === 'alexa' ? alexasWord(rounds, random, state.easy) : null],
      votes: [null, null],
      close: areCloseSynonyms(...words),
      counted: false,
    },
    events,
  };
}
