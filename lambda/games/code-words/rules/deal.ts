import { shuffled, type Random } from '../../../core/random';
import type { SetupContext } from '../../../game';
import { builtInDeck } from '../../../words/decks';
import { sortOutDeck } from '../../../words/lists';
import { knowsWord } from '../../../words/meaning/model';
import { drawWords, withUse } from './deck';
import { alexaPlays, faultIn, mixOf, settled } from './options';
import { keptSeats } from './seats';
import { stakesOf } from './stakes';
import { twoSidedCards } from './two-way';
import { PEOPLE } from './types';
import type { Card, Options, Result, Role, Settings, State, Types } from './types';

const ROLES: Role[] = ['red', 'blue', 'neutral', 'death'];

export function deal(
  settings: Settings,
  { random, profile, previous, material }: SetupContext<Types>,
): Result {
  const { words: pastedWords, players, ...options } = settled(settings);
  const fault = faultIn(options);
  if (fault) return { refused: fault };
  const builtIn = options.pasted ? undefined : builtInDeck(options.deck);
  const deck = builtIn ?? (options.pasted ? pastedWords : material);
  if (!deck) return { refused: { reason: 'no-such-deck', deck: options.deck } };

  const { rows, columns } = options;
  const size = rows * columns;
  const { words, use } = drawWords({
    deck,
    checked: builtIn !== undefined,
    size,
    used: (previous?.used ?? []).reduce(withUse, profile.used),
    lastBoard: previous?.cards.map(({ word }) => word) ?? [],
    random,
  });
  const usable = words.length;
  if (usable < size)
    return {
      refused: { reason: 'deck-too-small', rows, columns, usable, dropped: sortOutDeck(deck).leftOut },
    };

  const twoWay = options.mode === 'two-way';
  const state: State = {
    options,
    cards: (twoWay ? twoSidedCards : oneSidedCards)(words, options, random),
    team: twoWay ? PEOPLE : options.first,
    stakes: stakesOf(options),
    turn: 1,
    clue: null,
    guesses: 0,
    clues: [],
    winner: null,
    ending: null,
    seats: keptSeats(previous?.seats ?? [], options),
    keyOnCard: false,
    deal: (previous?.deal ?? 0) + 1,
    newTable: !previous || tableOf(previous.options) !== tableOf(options),
    used: withUse(previous?.used ?? [], use),
  };
  const unknown = !builtIn && alexaPlays(options) ? words.filter((word) => !knowsWord(word)) : [];
  return { state, events: [{ type: 'dealt', options, use, unknown }] };
}

function oneSidedCards(words: string[], options: Options, random: Random): Card[] {
  const mix = mixOf(options);
  const key = shuffled(
    random,
    ROLES.flatMap((role) => Array<Role>(mix[role]).fill(role)),
  );
  return words.map((word, place) => ({ word, role: key[place] ?? 'neutral', revealed: false }));
}

function tableOf({ mode, alexaClues, alexaGuesses, phones }: Options): string {
  return [mode, alexaClues, alexaGuesses, phones].join();
}
