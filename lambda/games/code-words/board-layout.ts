import { emsOf } from '../../game/screen/parts';

/** A card's rim and margin, in ems of the smallest type. */
const MARGIN = 1.1;
/** Keeps a short word's card wide enough to tap, and for its label. */
const LEAST_EMS = 4;

/** The width of a card's longest line. A card has two lines, and only a space or a CJK character lets it break. */
export function lineEms(word: string): number {
  const parts = word.split(/ |(?<=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{Emoji_Presentation}])/u);
  if (parts.length === 1) return emsOf(word);
  const joiner = word.includes(' ') ? ' ' : '';
  const split = (at: number): number =>
    Math.max(emsOf(parts.slice(0, at).join(joiner)), emsOf(parts.slice(at).join(joiner)));
  return Math.min(...parts.map((_, at) => split(at)));
}

const total = (needs: number[]): number => needs.reduce((sum, need) => sum + need, 0);

/** Equal shares of a line, but for the cards that need more. */
function shares(needs: number[], capacity: number): number[] {
  let even = capacity / needs.length;
  for (let pass = 0; pass < needs.length; pass++) {
    const wide = needs.filter((need) => need > even);
    if (wide.length < needs.length) even = (capacity - total(wide)) / (needs.length - wide.length);
  }
  return needs.map((need) => Math.floor((Math.max(need, even) / capacity) * 995) / 1000);
}

/**
 * Each card's share of the board's width, line by line. A long word takes room from its neighbours rather than
 * shrink or break, and a row that still can't fit `capacity` ems goes on to another line.
 */
export function boardLines(words: string[], columns: number, capacity: number): number[][] {
  const lines: number[][] = [];
  words.forEach((word, index) => {
    const need = Math.max(LEAST_EMS, lineEms(word)) + MARGIN;
    const line = lines.at(-1);
    const fits = line && total(line) + need <= capacity;
    if (fits && index % columns !== 0) line.push(need);
    else lines.push([need]);
  });
  // Where a line has room to spare, its long words get enough for larger type.
  return lines.map((needs) => shares(needs, Math.max(capacity * 0.65, total(needs))));
}
