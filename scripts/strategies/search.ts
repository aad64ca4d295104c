import type { Size } from '../../lambda/games/color-code/rules/code';
import { Board, type Codes, FEW_CODES, IMPOSSIBLE } from './board';
import { Symmetry } from './symmetry';

export interface Limits {
  /** The most guesses that any code may take. */
  turns: number;
  /** How many guesses are tried in a position. With no limit the result is a proven optimum. */
  width: number;
}

interface Tree {
  /** Depth first, the guess of each position that has more than two codes left. */
  guesses: number[];
  worst: number;
}

interface Strategy extends Tree {
  total: number;
}

/** With a guess, the position is solved and `total` is its total. Without, the total is at least that. */
interface Finding {
  total: number;
  guess?: number;
}

/** Branch and bound for the fewest guesses, summed over all codes. */
class Search {
  private readonly findings = new Map<string, Finding>();

  constructor(
    private readonly board: Board,
    private readonly width: number,
  ) {}

  /** The best total if that is below `limit`; otherwise a floor for it that is `limit` or more. */
  solve(codes: Codes, symmetry: Symmetry, turns: number, limit: number): number {
    const finding = this.finding(codes, turns);
    if (finding.guess !== undefined || finding.total >= limit) return finding.total;

    const guesses = symmetry.distinctGuesses(this.board.liveColors(codes));
    const tried = new Set<string>();
    let best = limit;
    // Among few codes, trying one of them first sets a limit that most other guesses fail at a glance.
    const rounds = codes.length < FEW_CODES ? [codes, guesses] : [guesses];
    for (const round of rounds) {
      if (best <= finding.total) break;
      const allowed = round === guesses ? tried.size + this.width : 1;
      for (const { guess, floor } of this.board.options(codes, round, turns, best)) {
        if (tried.size >= allowed || best <= finding.total) break;
        if (floor >= best) continue;
        const key = this.board.splitKey(codes, guess);
        if (tried.has(key)) continue;
        tried.add(key);
        const total = this.totalAfter(codes, guess, symmetry, turns, best);
        if (total < best) [best, finding.guess] = [total, guess];
      }
    }
    finding.total = best;
    return best;
  }

  /** The strategy for a position that has been solved. */
  tree(codes: Codes, turns: number): Tree {
    const { guess } = this.finding(codes, turns);
    if (codes.length <= 2 || guess === undefined) return { guesses: [], worst: codes.length };
    const branches = this.board.split(codes, guess).map((group) => this.tree(group, turns - 1));
    return {
      guesses: [guess, ...branches.flatMap((branch) => branch.guesses)],
      worst: 1 + Math.max(...branches.map((branch) => branch.worst)),
    };
  }

  /** Swaps each group's floor for its real total, and stops as soon as the sum reaches `limit`. */
  private totalAfter(codes: Codes, guess: number, symmetry: Symmetry, turns: number, limit: number): number {
    const groups = this.board.split(codes, guess).sort((a, b) => b.length - a.length);
    const floors = groups.map((group) => this.finding(group, turns - 1).total);
    let total = floors.reduce((sum, floor) => sum + floor, codes.length);
    for (const [index, group] of groups.entries()) {
      if (total >= limit) break;
      const others = total - (floors[index] ?? 0);
      total = others + this.solve(group, symmetry.after(guess), turns - 1, limit - others);
    }
    return total;
  }

  private finding(codes: Codes, turns: number): Finding {
    if (codes.length <= 2) return { total: this.board.floors(turns)[codes.length] ?? 0, guess: codes[0] };
    const key = String.fromCharCode(turns, ...codes);
    const finding = this.findings.get(key) ?? this.firstLook(codes, turns);
    this.findings.set(key, finding);
    return finding;
  }

  /** A guess that can't be the answer costs two a code at best, so a possible one that matches that is best. */
  private firstLook(codes: Codes, turns: number): Finding {
    const floor = this.board.floors(turns)[codes.length] ?? 0;
    if (floor > 2 * codes.length) return { total: floor };
    const [best] = this.board
      .options(codes, codes, turns, 2 * codes.length + 1)
      .sort((a, b) => a.floor - b.floor);
    return best ? { total: best.floor, guess: best.guess } : { total: 2 * codes.length };
  }
}

function searchBelow(
  size: Size,
  board: Board,
  { turns, width }: Limits,
  limit: number,
): Strategy | undefined {
  const search = new Search(board, width);
  const codes = [...Array(size.colors ** size.slots).keys()];
  const total = search.solve(codes, Symmetry.atStart(size), turns, limit);
  return total < limit ? { total, ...search.tree(codes, turns) } : undefined;
}

/** The lowest total within the limits. A full search goes on to the shortest worst case with that total. */
export function findStrategy(size: Size, limits: Limits): Strategy {
  const board = new Board(size);
  let best = searchBelow(size, board, limits, IMPOSSIBLE);
  if (!best) throw new RangeError(`The search found no way to finish in ${limits.turns} guesses.`);
  while (limits.width === Infinity) {
    const shorter: Strategy | undefined = searchBelow(
      size,
      board,
      { ...limits, turns: best.worst - 1 },
      best.total + 1,
    );
    if (!shorter) break;
    best = shorter;
  }
  return best;
}
