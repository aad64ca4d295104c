import { seededRandom, type Random } from '../../lambda/core/random';
import { rules } from '../../lambda/games/code-words/rules';
import { herClue } from '../../lambda/games/code-words/rules/alexa-player';
import { deal } from '../../lambda/games/code-words/rules/deal';
import { endTurn, giveClue, reveal } from '../../lambda/games/code-words/rules/turns';
import type { Options, State, Team } from '../../lambda/games/code-words/rules/types';
import { viewOf } from '../../lambda/games/code-words/rules/view';
import { rankGuesses } from '../../lambda/words/meaning/guess';

/** A clue as its guesser meets it: how well each open card fits, and whether it is one to find. */
export interface Puzzle {
  count: number;
  cards: { word: string; score: number; right: boolean }[];
}

export interface SimulatedGame {
  toFind: number;
  turns: number;
  won: boolean;
  puzzles: Puzzle[];
}

function gaussian(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** The guesser misjudges each card by `noise`, and takes the best up to the clue's number or a wrong one. */
export function guessesAt({ count, cards }: Puzzle, noise: number, random: Random): Puzzle['cards'] {
  const best = cards
    .map((card) => ({ ...card, score: card.score + noise * gaussian(random) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, count);
  const wrong = best.findIndex(({ right }) => !right);
  return wrong < 0 ? best : best.slice(0, wrong + 1);
}

/** In the two-way game her way of choosing clues stands in for the people's too. */
function withClue(state: State): State {
  return giveClue(state, herClue(viewOf(state, true, state.team))).state;
}

function puzzleIn(state: State): Puzzle {
  const { word = '', count = 1 } = state.clue ?? {};
  const open = viewOf(state, true, state.team).cards.filter(
    ({ revealed, missedBy }) => !revealed && missedBy !== state.team,
  );
  const ranking = rankGuesses(
    word,
    open.map((card) => card.word),
  );
  const isRight = (guess: string): boolean =>
    open.some((card) => card.word === guess && card.role === state.team);
  return {
    count: count === 'unlimited' ? 1 : count,
    cards: ranking.map(({ word, score }) => ({ word, score, right: isRight(word) })),
  };
}

/** One whole game by the real rules, with no turn limit. */
export function simulatedGame(options: Options, noise: Record<Team, number>, seed: string): SimulatedGame {
  const random = seededRandom(seed);
  const actor = { seat: 0, host: true, channel: 'echo' } as const;
  const profile = rules.newProfile?.();
  const dealt = profile && deal(options, { now: 0, random, actor, profile });
  if (!dealt || 'refused' in dealt) throw new Error(`No deal for ${JSON.stringify(options)}`);
  let state: State = { ...dealt.state, stakes: undefined };
  const { toFind } = viewOf(state, false);
  const puzzles: Puzzle[] = [];
  while (!state.ending) {
    state = withClue(state);
    const puzzle = puzzleIn(state);
    puzzles.push(puzzle);
    for (const { word } of guessesAt(puzzle, noise[state.team], random))
      if (state.clue) state = reveal(state, word).state;
    if (state.clue) state = endTurn(state, 'passed').state;
  }
  return { toFind, turns: state.turn, won: state.ending === 'found', puzzles };
}
