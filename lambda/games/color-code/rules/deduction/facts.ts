import type { Code, Size, Turn } from '../code';
import { allCodes, candidates } from './candidates';

/** Something certain about the secret. Slots and colors are indexes, counted from 0. */
export type Fact =
  | { kind: 'slot-is'; slot: number; color: number }
  | { kind: 'color-absent'; color: number }
  | { kind: 'color-exactly'; color: number; count: number }
  | { kind: 'color-at-least'; color: number; count: number }
  | { kind: 'slot-one-of'; slot: number; colors: number[] }
  | { kind: 'slot-is-not'; slot: number; color: number };

/** A longer list of choices is too much to hold by ear. */
const MAX_CHOICES = 3;

const MOST_USEFUL_FIRST: readonly Fact['kind'][] = [
  'slot-is',
  'color-absent',
  'color-exactly',
  'color-at-least',
  'slot-one-of',
  'slot-is-not',
];

function timesIn(code: Code, color: number): number {
  let times = 0;
  for (let slot = 0; slot < code.length; slot++) if (code[slot] === color) times += 1;
  return times;
}

function holds(fact: Fact, code: Code): boolean {
  switch (fact.kind) {
    case 'slot-is':
      return code[fact.slot] === fact.color;
    case 'color-absent':
      return !code.includes(fact.color);
    case 'color-exactly':
      return timesIn(code, fact.color) === fact.count;
    case 'color-at-least':
      return timesIn(code, fact.color) >= fact.count;
    case 'slot-one-of':
      return fact.colors.includes(code[fact.slot] ?? -1);
    case 'slot-is-not':
      return code[fact.slot] !== fact.color;
  }
}

function colorFacts(left: readonly Code[], color: number): Fact[] {
  let [fewest, most] = [Infinity, 0];
  for (const code of left) {
    const times = timesIn(code, color);
    fewest = Math.min(fewest, times);
    most = Math.max(most, times);
  }
  if (most === 0) return [{ kind: 'color-absent', color }];
  if (fewest === 0) return [];
  return [{ kind: fewest === most ? 'color-exactly' : 'color-at-least', color, count: fewest }];
}

function slotFacts(left: readonly Code[], slot: number, palette: readonly number[]): Fact[] {
  const colors = palette.filter((color) => left.some((code) => code[slot] === color));
  if (colors.length === 1) return colors.map((color) => ({ kind: 'slot-is', slot, color }));
  if (colors.length <= MAX_CHOICES) return [{ kind: 'slot-one-of', slot, colors }];
  return palette
    .filter((color) => !colors.includes(color))
    .map((color) => ({ kind: 'slot-is-not', slot, color }));
}

/** Within a kind, a higher count or a shorter list of choices says more. */
function strength(fact: Fact): number {
  if ('count' in fact) return fact.count;
  return 'colors' in fact ? -fact.colors.length : 0;
}

function byUsefulness(a: Fact, b: Fact): number {
  return MOST_USEFUL_FIRST.indexOf(a.kind) - MOST_USEFUL_FIRST.indexOf(b.kind) || strength(b) - strength(a);
}

/** What is certain, most useful first. Each fact rules out some code that the ones before it allow. */
export function knownFacts(size: Size, turns: readonly Turn[]): Fact[] {
  const left = candidates(size, turns);
  if (left.length === 0) return [];
  const palette = [...Array(size.colors).keys()];
  const certain = [
    ...palette.flatMap((color) => colorFacts(left, color)),
    ...[...Array(size.slots).keys()].flatMap((slot) => slotFacts(left, slot, palette)),
  ];
  const facts: Fact[] = [];
  let allowed = allCodes(size);
  for (const fact of certain.sort(byUsefulness)) {
    const narrowed = allowed.filter((code) => holds(fact, code));
    if (narrowed.length < allowed.length) facts.push(fact);
    allowed = narrowed;
  }
  return facts;
}

/**
 * A certain fact that the latest guess goes against, or else the most useful one that it brought to light.
 * One that the player could have known before making that guess comes first: they overlooked it.
 * None is told twice.
 */
export function unusedFact(size: Size, turns: readonly Turn[], told: readonly Fact[] = []): Fact | undefined {
  const latest = turns.at(-1)?.guess;
  if (!latest) return undefined;
  const known = knownFacts(size, turns);
  if (known.length === 0) return undefined;
  const earlier = knownFacts(size, turns.slice(0, -1));
  const facts = without(known, told);
  const overlooked = [...without(earlier, told), ...facts].find((fact) => !holds(fact, latest));
  return overlooked ?? without(facts, earlier)[0] ?? facts[0];
}

function without(facts: readonly Fact[], others: readonly Fact[]): Fact[] {
  const keyOf = (fact: Fact): string => Object.entries(fact).sort().join();
  const keys = new Set(others.map(keyOf));
  return facts.filter((fact) => !keys.has(keyOf(fact)));
}
