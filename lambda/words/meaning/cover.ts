/** One clue of a plan. */
export interface Step {
  clue: number;
  /** The cards that it is for, one bit each. */
  cards: number;
  /** In turns, with the expected cost of wrong guesses. */
  cost: number;
}

interface Plan {
  /** The cards still without a clue. */
  left: number;
  cost: number;
  /** The cost with a guess at what the cards left will add. */
  outlook: number;
  last?: Step;
  before?: Plan;
}

/** Bitwise operators work on 32 bits, one of them the sign. */
export const MOST_PLANNED = 31;
/** Nine cards seldom leave more part-plans than this, so on a standard board the search is all but exact. */
const KEPT = 40;
const TURNS_A_CARD = 0.6;
const STRANDED = 1e6;

export function countOf(cards: number): number {
  let count = 0;
  for (let rest = cards; rest !== 0; rest &= rest - 1) count++;
  return count;
}

const stepsOf = ({ last, before }: Plan): Step[] => (last && before ? [...stepsOf(before), last] : []);
const uses = (plan: Plan | undefined, clue: number): boolean =>
  plan !== undefined && (plan.last?.clue === clue || uses(plan.before, clue));

/**
 * The cheapest set of steps that gives every card one clue, found by a beam search that settles the cards with
 * the fewest choices first. A card that no step is for is left out.
 */
export function cheapestCover(steps: readonly Step[]): Step[] {
  const all = steps.reduce((cards, step) => cards | step.cards, 0);
  const choices = Array.from({ length: MOST_PLANNED }, (_, place) => 1 << place)
    .filter((card) => all & card)
    .map((card) => ({ card, ways: steps.filter(({ cards }) => cards & card) }))
    .sort((a, b) => a.ways.length - b.ways.length);
  let plans: Plan[] = [{ left: all, cost: 0, outlook: 0 }];
  for (const { card, ways } of choices) {
    const next = new Map<number, Plan>();
    const offer = (before: Plan, left: number, cost: number, last?: Step): void => {
      if (cost >= (next.get(left)?.cost ?? Infinity) || (last && uses(before, last.clue))) return;
      const outlook = cost + TURNS_A_CARD * countOf(left);
      next.set(left, last ? { left, cost, outlook, last, before } : { ...before, left, cost, outlook });
    };
    for (const plan of plans) {
      // Going without a clue is a last resort, for a card whose only clue another has taken.
      offer(plan, plan.left & ~card, plan.cost + (plan.left & card ? STRANDED : 0));
      if (!(plan.left & card)) continue;
      for (const step of ways) {
        if ((step.cards & plan.left) === step.cards)
          offer(plan, plan.left ^ step.cards, plan.cost + step.cost, step);
      }
    }
    plans = [...next.values()].sort((a, b) => a.outlook - b.outlook).slice(0, KEPT);
  }
  return plans[0] ? stepsOf(plans[0]) : [];
}
