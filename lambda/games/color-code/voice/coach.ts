import { move, offer, say, whilePlaying, type Handler, type Intents } from '../../../game';
import { codeOf, sameCode, type Code } from '../rules/code';
import { candidates, knownFacts, objection, suggestGuess, unusedFact } from '../rules/deduction';
import { guessesFor } from '../rules/strategy';
import type { Types, View } from '../rules/types';
import type { CodeAction, CodeContext } from '.';
import { BREAKER_LINES } from './lines/breaker';
import { COACH_LINES, spokenFacts, spokenObjection, spokenReview } from './lines/coach';
import { sizeOf, turnsOf } from './lines/phrases';
import { LINES } from './lines/play';

// All of this reads the public view, which holds no secret until the game is over.

export function tellCodesLeft(view: View): CodeAction[] {
  return [say(COACH_LINES.codesLeft(candidates(sizeOf(view), turnsOf(view)).length, view))];
}

export function review(view: View): CodeAction[] {
  return view.secret
    ? [say(...spokenReview(view, guessesFor(sizeOf(view), codeOf(view.secret)).length))]
    : tellCodesLeft(view);
}

export function tellFacts(view: View): CodeAction[] {
  if (view.turns.length === 0) return [say(COACH_LINES.nothingKnown)];
  const facts = knownFacts(sizeOf(view), turnsOf(view));
  return facts.length > 0
    ? [say(...spokenFacts(facts))]
    : [say(COACH_LINES.nothingCertain), ...tellCodesLeft(view)];
}

/** On each turn, first a fact and then a guess. */
export function giveHint(view: View): CodeAction[] {
  if (!view.hinted) {
    return [
      offer(
        COACH_LINES.hintCost,
        [move({ type: 'allow-hints' }), { type: 'command', name: 'hint' }],
        [say(COACH_LINES.noHint)],
      ),
    ];
  }
  const fact =
    view.factTurn === view.turns.length ? undefined : unusedFact(sizeOf(view), turnsOf(view), view.factsTold);
  if (!fact) return suggest(view);
  const more = view.factsTold.length === 0 ? [COACH_LINES.biggerHint] : [];
  return [move({ type: 'tell-fact', fact }), say(COACH_LINES.hint, ...spokenFacts([fact]), ...more)];
}

function suggest(view: View): CodeAction[] {
  const code = suggestGuess(sizeOf(view), turnsOf(view));
  return [
    move({ type: 'compose', code }),
    say(COACH_LINES.couldBe(code)),
    offer(LINES.tryIt, [{ type: 'intent', name: 'TryCodeIntent' }]),
  ];
}

/** With the coach on, stops a guess that can't be the answer, once, and lets the player keep it. */
export function questionGuess(code: Code, { view, profile }: CodeContext): CodeAction[] | undefined {
  if (!profile.coach || (view.questioned && sameCode(code, codeOf(view.code)))) return undefined;
  const found = objection(turnsOf(view), code);
  // The rules point out a repeated guess themselves.
  if (!found || found.kind === 'already-tried') return undefined;
  return [
    move({ type: 'compose', code, questioned: true }),
    say(COACH_LINES.cannotBe(code), spokenObjection(found, view)),
    offer(COACH_LINES.tryAnyway, [{ type: 'intent', name: 'TryCodeIntent' }], [say(COACH_LINES.noTurnUsed)]),
  ];
}

const COACH = '(coach|the coach|coaching|coach mode)';

/** Once a scorer's answers contradict each other, there is nothing to count or deduce. */
export function aboutCodes(tell: (view: View) => CodeAction[]): Handler<Types> {
  return whilePlaying((_, { view }) =>
    view.mode === 'breaker' && !view.proposal ? [say(BREAKER_LINES.noCodeFits)] : tell(view),
  );
}

export const COACH_INTENTS = {
  CodesLeftIntent: {
    samples: [
      'how many [possible] (codes|possibilities|combinations|options) (are left|are there|are there left|there are|there are left|left|remain)',
      'how many codes (are [still] possible|could it be)',
      'codes left',
      'how many (could it|can it) [still] be',
      'how many (possibilities|combinations|codes)',
      'how (close am i|far have i narrowed it down)',
    ],
    inGame: aboutCodes(tellCodesLeft),
  },
  KnownFactsIntent: {
    samples: [
      'what do (i|we|you) know [so far|for sure|now]',
      '[tell me] what (i|we) know [so far]',
      'what have (i|we) (learned|learnt|found out|ruled out) [so far]',
      "(what's|what is) certain",
    ],
    inGame: aboutCodes(tellFacts),
  },
  CoachOnIntent: {
    samples: [`[turn|switch] ${COACH} on`, `(turn on|switch on|start|enable) ${COACH}`, 'coach (me|us)'],
    anytime: () => [{ type: 'remember', profile: { coach: true } }, say(COACH_LINES.on)],
  },
  CoachOffIntent: {
    samples: [
      `[turn|switch] ${COACH} off`,
      `(turn off|switch off|stop|disable) ${COACH}`,
      'no [more] (coach|coaching)',
    ],
    anytime: () => [{ type: 'remember', profile: { coach: false } }, say(COACH_LINES.off)],
  },
} satisfies Intents<Types>;
