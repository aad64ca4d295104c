import type { Size } from '../../lambda/games/color-code/rules/code';
import { allCodes } from '../../lambda/games/color-code/rules/deduction/candidates';
import { feedback, FEEDBACK_COUNT, toFeedback } from '../../lambda/games/color-code/rules/deduction/feedback';
import { estimatedTotal } from '../../lambda/games/color-code/rules/deduction/suggestion';
import { colorSet } from './symmetry';

/** Codes by their place in counting order, ascending. */
export type Codes = readonly number[];

/** A guess, with what the sizes of the groups that it leaves say about the total. */
interface Option {
  guess: number;
  /** No strategy that starts with this guess has a lower total. */
  floor: number;
  estimate: number;
}

/** Above any real total, and small enough for sums of it to stay exact. */
export const IMPOSSIBLE = 1e6;

/** Below this, counting a guess's groups says nearly as much as measuring them. */
export const FEW_CODES = 32;

/** Every score of one size, worked out once, and the measures of a guess that come straight from them. */
export class Board {
  private readonly count: number;
  private readonly feedbacks: Uint8Array;
  private readonly colorSets: number[];
  private readonly win: number;
  private readonly estimates: Float64Array;
  /** The most groups that a guess can leave unbroken. */
  private readonly branches: number;
  private readonly floorsByTurns = new Map<number, Int32Array>();

  constructor(size: Size) {
    const codes = allCodes(size);
    this.count = codes.length;
    this.feedbacks = new Uint8Array(this.count ** 2);
    codes.forEach((secret, row) => {
      this.feedbacks.set(
        codes.map((guess) => feedback(secret, guess)),
        row * this.count,
      );
    });
    this.colorSets = codes.map(colorSet);
    this.win = toFeedback({ exact: size.slots, misplaced: 0 });
    this.estimates = Float64Array.from({ length: this.count + 1 }, (_, group) => estimatedTotal(group));
    this.branches = new Set(this.feedbacks).size - 1;
  }

  liveColors(codes: Codes): number {
    return codes.reduce((set, code) => set | (this.colorSets[code] ?? 0), 0);
  }

  /** The groups that a guess leaves unbroken, in order of score. */
  split(codes: Codes, guess: number): Codes[] {
    const groups: (number[] | undefined)[] = new Array<undefined>(FEEDBACK_COUNT);
    for (const code of codes) {
      if (code !== guess) (groups[this.feedbacks[guess * this.count + code] ?? 0] ??= []).push(code);
    }
    return groups.filter((group) => group !== undefined);
  }

  /** By number of codes, the total if one fell to the first guess, `branches` to the second, and so on. */
  floors(turns: number): Int32Array {
    const known = this.floorsByTurns.get(turns);
    if (known) return known;
    const floors = new Int32Array(this.count + 1).fill(IMPOSSIBLE);
    floors[0] = 0;
    for (let codes = 1, turn = 1; codes <= this.count && turn <= turns; turn++) {
      const last = Math.min(this.count, codes + this.branches ** (turn - 1) - 1);
      for (; codes <= last; codes++) floors[codes] = (floors[codes - 1] ?? 0) + turn;
    }
    this.floorsByTurns.set(turns, floors);
    return floors;
  }

  /** Those of the guesses that tell something and might give a total below `limit`, most promising first. */
  options(codes: Codes, guesses: ArrayLike<number>, turns: number, limit: number): Option[] {
    const { feedbacks, estimates, count, win } = this;
    const floors = this.floors(turns - 1);
    const sizes = new Int32Array(FEEDBACK_COUNT);
    const options: Option[] = [];
    for (let index = 0; index < guesses.length; index++) {
      const guess = guesses[index] ?? 0;
      if (codes.length < FEW_CODES && this.quickFloor(codes, guess) >= limit) continue;
      for (let at = 0; at < codes.length; at++) {
        const group = feedbacks[(codes[at] ?? 0) * count + guess] ?? 0;
        sizes[group] = (sizes[group] ?? 0) + 1;
      }
      sizes[win] = 0;
      let floor = codes.length;
      let estimate = 0;
      for (let group = 0; group < win; group++) {
        const size = sizes[group] ?? 0;
        floor += size === codes.length ? IMPOSSIBLE : (floors[size] ?? 0);
        estimate += estimates[size] ?? 0;
        sizes[group] = 0;
      }
      if (floor < limit) options.push({ guess, floor, estimate });
    }
    return options.sort((a, b) => a.estimate - b.estimate);
  }

  /** Only one code of each group can fall to the guess after this one; the rest take three at least. */
  private quickFloor(codes: Codes, guess: number): number {
    let seen = 0;
    for (let at = 0; at < codes.length; at++) {
      seen |= 1 << (this.feedbacks[(codes[at] ?? 0) * this.count + guess] ?? 0);
    }
    let floor = 3 * codes.length - (seen >> this.win);
    for (; seen; seen &= seen - 1) floor -= 1;
    return floor;
  }

  /** Equal for two guesses exactly when they leave the same groups. */
  splitKey(codes: Codes, guess: number): string {
    const order: number[] = [this.win];
    const labels = codes.map((code) => {
      const group = this.feedbacks[guess * this.count + code] ?? 0;
      const label = order.indexOf(group);
      return label < 0 ? order.push(group) - 1 : label;
    });
    return String.fromCharCode(...labels);
  }
}
