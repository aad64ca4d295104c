import { numberWord, ordinalWord } from '../../../../core/numbers';
import { listOf } from '../../../../game/speech';
import { colorName } from '../../rules/code';
import type { Fact } from '../../rules/deduction';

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
