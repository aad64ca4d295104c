import { contentWords, heardNumber, isQuestion, miss, move, numbersIn, offer, say } from '../../../game';
import type { Answer, Intents } from '../../../game';
import { MOST_MINUTES } from '../rules/settings';
import type { Types } from '../rules/types';
import type { PartyAction, PartyContext } from '.';
import { LINES, timeLeft } from './lines/narration';

export function sendOff(view: PartyContext['view']): PartyAction[] {
  return [
    say(LINES.mission(view)),
    {
      ...offer(
        LINES.anyQuestions,
        [say(LINES.commands(view))],
        [say(LINES.enjoy), { type: 'stop' } as const],
      ),
      examples: [LINES.aQuestion],
    },
  ];
}

/** A party's first clock is its start, unless reports have already come in. */
function setClock(minutes: number | undefined, { view }: PartyContext): PartyAction[] {
  if (!minutes || minutes > MOST_MINUTES) return [miss(LINES.minuteRange)];
  const isStart = view.endsAt === undefined && !view.feed?.length;
  return [move({ type: 'configure', changes: { minutes } }), ...(isStart ? sendOff(view) : [])];
}

function addTime(minutes: number | undefined, context: PartyContext): PartyAction[] {
  const left = Math.ceil(((context.view.endsAt ?? context.now) - context.now) / 60_000);
  return setClock(minutes && minutes + Math.max(left, 0), context);
}

const ADDS = /\b(another|more|add|extra|extend|longer|top)\b/;
const TIMING =
  /^(minutes?|hours?|half|quarters?|couple|another|more|add|extra|extend|longer|top|end|finish|set|change|timer|clock|party|game|play|last|call|wanted|instead)$/;

/** Reads "make it an hour and a half" and "fifteen more minutes", but not "the pizza comes in twenty minutes". */
export function hearLength(answer: Answer, context: PartyContext): PartyAction[] | undefined {
  const { sentence } = answer;
  const isTalk = contentWords(sentence, TIMING).some((word) => numbersIn(word).length === 0);
  if (isTalk || isQuestion(answer) || /\b(not|me|back|be)\b/.test(sentence)) return undefined;
  const spans = sentence
    .replace(/\bthree quarters of an hour\b/, '45 minutes')
    .replace(/\bquarter of an hour\b/, '15 minutes')
    .replace(/\bhalf (an )?hour\b/, '30 minutes')
    .replace(/\b(an|another|extra) hour\b/, '1 hour')
    .replace('couple of', '2')
    .matchAll(/(.+?) (minute|hour)s?\b/g);
  const minutes = [...spans].reduce(
    (sum, [, words = '', unit]) => sum + (numbersIn(words).at(-1) ?? 0) * (unit === 'hour' ? 60 : 1),
    0,
  );
  const total = minutes && minutes + (sentence.includes('and a half') && sentence.includes('hour') ? 30 : 0);
  if (!total) return undefined;
  if (ADDS.test(sentence)) return addTime(total, context);
  // The word "add" may have been lost with another intent's sample.
  const isDoubtful = context.view.endsAt !== undefined && total <= MOST_MINUTES;
  return isDoubtful ? [offer(LINES.offerClock(total), setClock(total, context))] : setClock(total, context);
}

export const CLOCK_INTENTS = {
  PartyLengthIntent: {
    samples: [
      '(give us|play for|call time in|end the party in|make the party) {partyMinutes} minutes',
      '[we have|set the clock to|make it] {partyMinutes} minutes',
      '(give us|play for) half an hour',
    ],
    slots: { partyMinutes: 'AMAZON.NUMBER' },
    inGame: ({ partyMinutes = '30' }, context) => setClock(heardNumber(partyMinutes), context),
  },
  PartyHourIntent: {
    samples: ['(give us|play for|call time in) (an|one) hour'],
    inGame: (_, context) => setClock(60, context),
  },
  NoPartyLengthIntent: {
    samples: ['no time limit', 'stop the party clock'],
    inGame: () => [move({ type: 'configure', changes: { minutes: 0 } })],
  },
  PartyTimeLeftIntent: {
    samples: [
      'how (long|many minutes|much time) (is|are) left [in the party|of the party]',
      'how (long|much time|much longer) (do we have|have we got) [left]',
      'when does the party end',
      "[what's the] time left",
    ],
    inGame: (_, context) => [say(timeLeft(context))],
  },
  PartyMoreTimeIntent: {
    samples: [
      '[give us|we need|add] (another|an extra) {partyMinutes} minutes',
      '[give us|we need|add] {partyMinutes} more minutes',
      'add {partyMinutes} minutes',
      '(add an|give us another) hour [to the party]',
    ],
    slots: { partyMinutes: 'AMAZON.NUMBER' },
    inGame: ({ partyMinutes = '60' }, context) => addTime(heardNumber(partyMinutes), context),
  },
} satisfies Intents<Types>;
