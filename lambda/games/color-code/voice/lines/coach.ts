import { capitalized, counted, listOf, numberWord, ordinalWord, type Speech } from '../../../../game';
import { colorName, type Code } from '../../rules/code';
import type { Fact } from '../../rules/deduction';
import type { Objection } from '../../rules/deduction/objection';
import { mostHelpfulTurn } from '../../rules/deduction/review';
import type { View } from '../../rules/types';
import { sizeOf, spokenCode, turnsOf } from './phrases';

const either = (colors: number[]): string => listOf(colors.map(colorName), 'or');

/** One short sentence a fact, except that what is ruled out is gathered, to be easier on the ear. */
export function spokenFacts(facts: readonly Fact[]): string[] {
  return [...new Set(facts.map((fact) => sentence(fact, facts)))];
}

function sentence(fact: Fact, all: readonly Fact[]): string {
  switch (fact.kind) {
    case 'slot-is':
      return `The ${ordinalWord(fact.slot + 1)} slot is ${colorName(fact.color)}.`;
    case 'slot-one-of':
      return `The ${ordinalWord(fact.slot + 1)} slot is ${either(fact.colors)}.`;
    case 'color-absent':
      return `There is no ${either(all.flatMap((other) => (other.kind === fact.kind ? other.color : [])))}.`;
    case 'slot-is-not':
      return ruledOutOfSlot(fact.slot, all);
    case 'color-exactly':
    case 'color-at-least': {
      const [verb, plural] = fact.count === 1 ? ['is', ''] : ['are', 's'];
      const bound = fact.kind === 'color-exactly' ? 'exactly' : 'at least';
      return `There ${verb} ${bound} ${numberWord(fact.count)} ${colorName(fact.color)}${plural}.`;
    }
  }
}

function ruledOutOfSlot(slot: number, facts: readonly Fact[]): string {
  const exclusions = facts.filter((fact) => fact.kind === 'slot-is-not');
  const colorsOf = (which: number): string =>
    either(exclusions.filter((fact) => fact.slot === which).map((fact) => fact.color));
  const alike = [...new Set(exclusions.map((fact) => fact.slot))].filter(
    (other) => colorsOf(other) === colorsOf(slot),
  );
  const slots = listOf(alike.map((each) => ordinalWord(each + 1)));
  return `The ${slots} ${alike.length > 1 ? 'slots are' : 'slot is'} not ${colorsOf(slot)}.`;
}

export const COACH_LINES = {
  codesLeft(left: number, { turns }: View): string {
    if (turns.length === 0) return `There are ${numberWord(left)} possible codes.`;
    return left === 1 ? 'Only one code is left!' : `There are ${numberWord(left)} codes left.`;
  },
  nothingKnown: 'Nothing yet. Any color could be in any slot.',
  nothingCertain: 'No color is certain yet.',
  hintCost: "With a hint, this game can't set a best score. Would you still like one?",
  noHint: 'Okay, no hint.',
  hint: "Here's a hint.",
  biggerHint: 'Ask again for a bigger hint.',
  couldBe: (code: Code) => `The code could be ${spokenCode(code.map(colorName))}.`,
  cannotBe: (code: Code) => `${capitalized(spokenCode(code.map(colorName)))} can't be the answer.`,
  tryAnyway: 'Try it anyway?',
  noTurnUsed: "Okay, that didn't use a turn.",
  on: "The coach is on. I'll tell you when a guess can't be the answer, and why.",
  off: 'The coach is off.',
};

export function spokenObjection(
  found: Exclude<Objection, { kind: 'already-tried' }>,
  { turns }: View,
): string {
  const turn = `Turn ${numberWord(found.turn)}`;
  if (found.kind === 'color-ruled-out') return `${turn} showed that there is no ${colorName(found.color)}.`;
  const { kind, shown, kept } = found;
  const amount = (count: number, isLower: boolean): string =>
    count === 0 ? 'none' : `${isLower ? 'only ' : ''}${numberWord(count)}`;
  const showed = `${amount(shown, shown < kept)} of those ${shown > 1 ? 'are' : 'is'}`;
  const keeps = `this guess keeps ${amount(kept, kept < shown)}`;
  const finding = kind.endsWith('colors')
    ? `${showed} in the code, but ${keeps}`
    : `${showed} in the right slot, but ${keeps} in place`;
  return `${turn} was ${spokenCode(turns[found.turn - 1]?.guess ?? [])}. ${capitalized(finding)}.`;
}

function bestGuess(view: View): string[] {
  if (view.turns.length === 0) return [];
  if (view.won && view.turns.length === 1) return ['Your very first guess was the code!'];
  const { turn, before, after } = mostHelpfulTurn(sizeOf(view), turnsOf(view));
  return [
    `Turn ${numberWord(turn)} helped most: ${spokenCode(view.turns[turn - 1]?.guess ?? [])}.`,
    `It took you from ${counted(before, 'possible code')} down to ${numberWord(after)}.`,
  ];
}

export function spokenReview(view: View, hers: number): Speech {
  const yours = view.turns.length;
  const verdict = !view.won || yours > hers ? '.' : yours === hers ? ' too!' : ', so you beat me!';
  return [...bestGuess(view), `I would have needed ${counted(hers, 'turn')}${verdict}`];
}
