import { capitalized } from '../../../../game';
import { areNear, reasonFor, wasRunnerUp, type Reason } from '../../../../words/meaning/reasons';
import { sayable } from '../../../../words/safety';
import { sameWord } from '../../../../words/same-word';
import { toLink } from '../../rules/rounds';
import type { Event, Pair, View } from '../../rules/types';
import type { PairContext } from '..';
import { LINES } from './questions';

/** Her reaction to a round just revealed, when she is the partner and it was nearly a match. */
export function nearMiss(events: Event[], { view, vary }: PairContext): string {
  if (view.over || !events.some(({ type }) => type === 'revealed')) return '';
  const last = view.rounds.at(-1);
  // For close synonyms, the question that follows offers to count them.
  if (view.way !== 'alexa' || !last || view.close) return '';
  const task = toLink(view.rounds.slice(0, -1), view.easy);
  if (task && wasRunnerUp(last[0], ...task))
    return vary(`Oh, I nearly said ${last[0]}!`, `I thought of ${last[0]} too!`, 'I almost picked yours!');
  return areNear(...last) ? vary("We're close!", "We're thinking alike.", "We're getting warm.") : '';
}

function clause(from: string, to: string, reason: Reason): string {
  switch (reason.link) {
    case 'evokes':
      return `${from} makes me think of ${to}`;
    case 'evoked-by':
      return `${to} makes me think of ${from}`;
    case 'via':
      return `${from} took me to ${reason.via}, and from there to ${to}`;
    case 'alike':
      return `${to} comes up in the same kind of talk as ${from}`;
    case 'none':
      return `I found no link to ${from}`;
  }
}

function reasons([yours, mine]: Pair<string>, word: string): string {
  const [first, second] = [reasonFor(yours, word), reasonFor(mine, word)];
  if (first.link === 'evokes' && second.link === 'evokes')
    return `${capitalized(yours)} and ${mine} both make me think of ${word}.`;
  if (first.link === 'none' && second.link === 'none')
    return `I found nothing that links ${yours} and ${mine}, so ${word} was a shot in the dark.`;
  const [one, other] = [clause(yours, word, first), clause(mine, word, second)];
  if (first.link === 'none') return `${capitalized(other)}, but ${one}.`;
  return second.link === 'none'
    ? `${capitalized(one)}, but ${other}, so I followed your word.`
    : `${capitalized(one)}. And ${other}.`;
}

/** Why she said a word that has been revealed: the one named, or else her latest. */
export function whySheSaid(named: string | undefined, { way, rounds }: View): string {
  if (way !== 'alexa') return "I'm only the host in this game, so you'll have to ask each other.";
  if (rounds.length === 0) return LINES.noWords;
  const isLatest = named === undefined || /^(that|this|it)\b/.test(named);
  const at = rounds.findLastIndex(([, hers]) => isLatest || sameWord(hers, named, { spoken: true }));
  const [word, pair] = [rounds[at]?.[1], rounds[at - 1]];
  if (!word) return `I haven't said ${sayable(named ?? '')} in this game.`;
  return pair
    ? reasons(pair, word)
    : `${capitalized(word)} was my opening word, so I picked it out of the blue.`;
}
