import { meaningOf } from './meaning';
import { relatedness } from './relatedness';

export interface Guess {
  word: string;
  score: number;
  /** She would risk this card as a further guess. */
  sure: boolean;
}

/** About the relatedness of a word near the end of a card's list. */
const SURE = 0.5;

/** Every word of the board, best guess first. */
export function rankGuesses(clue: string, board: readonly string[]): Guess[] {
  const meaning = meaningOf(clue);
  return board
    .map((word) => {
      const score = relatedness(meaning, meaningOf(word));
      return { word, score, sure: score >= SURE };
    })
    .sort((a, b) => b.score - a.score);
}
