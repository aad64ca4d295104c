import type { Code, Size } from '../../lambda/games/color-code/rules/code';
import { allCodes } from '../../lambda/games/color-code/rules/deduction/candidates';

/** A shuffle of the slots, with the renaming of played colors that turns every past guess back into itself. */
interface Relabelling {
  slots: readonly number[];
  colors: readonly (number | undefined)[];
}

function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

/** The relabelling extended so that it also keeps this guess, if it can be. */
function keeping({ slots, colors }: Relabelling, guess: Code): Relabelling[] {
  const renamed = [...colors];
  for (const [slot, to] of guess.entries()) {
    const from = guess[slots[slot] ?? 0] ?? 0;
    if (renamed[from] === to) continue;
    if (renamed[from] !== undefined || renamed.includes(to)) return [];
    renamed[from] = to;
  }
  return [{ slots, colors: renamed }];
}

/** A set of colors, as one bit for each. */
export function colorSet(code: Code): number {
  return code.reduce((set, color) => set | (1 << color), 0);
}

/** What the guesses so far leave interchangeable. Only one of each family of equivalent guesses needs trying. */
export class Symmetry {
  private readonly successors = new Map<number, Symmetry>();
  private readonly guessesByLiveColors = new Map<number, Uint16Array>();

  private constructor(
    private readonly size: Size,
    private readonly relabellings: readonly Relabelling[],
    private readonly played: number,
    /** Many lines of play leave the same symmetry, and share its lists of guesses. */
    private readonly shared: Map<string, Symmetry>,
  ) {}

  static atStart(size: Size): Symmetry {
    const relabellings = permutations([...Array(size.slots).keys()]).map((slots) => ({ slots, colors: [] }));
    return new Symmetry(size, relabellings, 0, new Map());
  }

  after(guess: number): Symmetry {
    const known = this.successors.get(guess);
    if (known) return known;
    const code = allCodes(this.size)[guess] ?? [];
    const relabellings = this.relabellings.flatMap((relabelling) => keeping(relabelling, code));
    const key = JSON.stringify(relabellings);
    const next =
      this.shared.get(key) ??
      new Symmetry(this.size, relabellings, this.played | colorSet(code), this.shared);
    this.shared.set(key, next);
    this.successors.set(guess, next);
    return next;
  }

  /** The first guess of each family, given the colors that occur in some code that is left. */
  distinctGuesses(liveColors: number): Uint16Array {
    const known = this.guessesByLiveColors.get(liveColors);
    if (known) return known;
    const colors = [...Array(this.size.colors).keys()];
    const unplayed = colors.filter((color) => liveColors & ~this.played & (1 << color));
    const dead = colors.find((color) => !(liveColors & (1 << color))) ?? 0;
    const guesses: number[] = [];
    allCodes(this.size).forEach((code, index) => {
      const isFirst = this.relabellings.every(
        (relabelling) => this.image(code, relabelling, liveColors, unplayed, dead) >= index,
      );
      if (isFirst) guesses.push(index);
    });
    const distinct = Uint16Array.from(guesses);
    this.guessesByLiveColors.set(liveColors, distinct);
    return distinct;
  }

  /** Colors that are ruled out all act alike, and colors not yet played may be brought in in any order. */
  private image(
    code: Code,
    { slots, colors }: Relabelling,
    live: number,
    unplayed: number[],
    dead: number,
  ): number {
    const broughtIn: number[] = [];
    let index = 0;
    for (const slot of slots) {
      const color = code[slot] ?? 0;
      const renamed = live & (1 << color) ? colors[color] : dead;
      if (renamed === undefined && !broughtIn.includes(color)) broughtIn.push(color);
      index = index * this.size.colors + (renamed ?? unplayed[broughtIn.indexOf(color)] ?? 0);
    }
    return index;
  }
}
