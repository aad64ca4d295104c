import { counted, numberWord } from '../../../core/numbers';
import { move, say } from '../../../game/actions';
import { capitalized } from '../../../game/speech';
import { codeOf, colorName, sameCode, type Code } from '../rules/code';
import {
  candidates,
  knownFacts,
  mostHelpfulTurn,
  objection,
  suggestGuess,
  unusedFact,
  type Objection,
} from '../rules/deduction';
import { guessesFor } from '../rules/strategy';
import type { CodeAction, CodeIntent, CodeScene, View } from '../rules/types';
import { whilePlaying } from './intents';
import { spokenFacts } from './lines/coach';
import { sizeOf, spokenCode, turnsOf } from './lines/phrases';

// All of this reads the public view, which holds no secret until the game is over.

export function tellCodesLeft(view: View): CodeAction[] {
  const left = candidates(sizeOf(view), turnsOf(view)).length;
  if (view.turns.length === 0) return [say(`There are ${numberWord(left)} possible codes.`)];
  return [say(left === 1 ? 'Only one code is left!' : `There are ${numberWord(left)} codes left.`)];
}

export function tellFacts(view: View): CodeAction[] {
  if (view.turns.length === 0) return [say('Nothing yet. Any color could be in any slot.')];
  const facts = knownFacts(sizeOf(view), turnsOf(view));
  return facts.length > 0
    ? [say(...spokenFacts(facts))]
    : [say('No color is certain yet.'), ...tellCodesLeft(view)];
}

/** On each turn, first a fact and then a guess. */
export function giveHint(view: View): CodeAction[] {
  if (!view.hinted) {
    return [
      {
        type: 'offer',
        ask: "With a hint, this game can't set a best score. Would you still like one?",
        yes: [move({ type: 'allow-hints' }), { type: 'intent', name: 'HintIntent' }],
        no: [say('Okay, no hint.')],
      },
    ];
  }
  const fact =
    view.factTurn === view.turns.length ? undefined : unusedFact(sizeOf(view), turnsOf(view), view.factsTold);
  if (!fact) return suggest(view);
  const more = view.factsTold.length === 0 ? ['Ask again for a bigger hint.'] : [];
  return [move({ type: 'tell-fact', fact }), say("Here's a hint.", ...spokenFacts([fact]), ...more)];
}

function suggest(view: View): CodeAction[] {
  const code = suggestGuess(sizeOf(view), turnsOf(view));
  return [
    move({ type: 'compose', code }),
    say(`The code could be ${spokenCode(code.map(colorName))}.`),
    { type: 'offer', ask: 'Shall I try it?', yes: [{ type: 'intent', name: 'TryCodeIntent' }] },
  ];
}

export function review(view: View): CodeAction[] {
  if (!view.secret) return tellCodesLeft(view);
  const hers = guessesFor(sizeOf(view), codeOf(view.secret)).length;
  const yours = view.turns.length;
  const needed = `I would have needed ${counted(hers, 'turn')}`;
  const verdict =
    !view.won || yours > hers
      ? `${needed}.`
      : yours === hers
        ? `${needed} too!`
        : `${needed}, so you beat me!`;
  return [say(...bestGuess(view), verdict)];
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

/** With the coach on, stops a guess that can't be the answer, once, and lets the player keep it. */
export function questionGuess(code: Code, { view, profile }: CodeScene): CodeAction[] | undefined {
  if (!profile.coach || (view.questioned && sameCode(code, codeOf(view.code)))) return undefined;
  const found = objection(turnsOf(view), code);
  // The rules point out a repeated guess themselves.
  if (!found || found.kind === 'already-tried') return undefined;
  return [
    move({ type: 'compose', code, questioned: true }),
    say(`${capitalized(spokenCode(code.map(colorName)))} can't be the answer.`, reason(found, view)),
    {
      type: 'offer',
      ask: 'Try it anyway?',
      yes: [{ type: 'intent', name: 'TryCodeIntent' }],
      no: [say("Okay, that didn't use a turn.")],
    },
  ];
}

function reason(found: Exclude<Objection, { kind: 'already-tried' }>, { turns }: View): string {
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

const COACH = '(coach|the coach|coaching|coach mode)';

const codesLeft = whilePlaying((_, { view }) => tellCodesLeft(view));

export const COACH_INTENTS: CodeIntent[] = [
  {
    name: 'CodesLeftIntent',
    samples: [
      'how many [possible] (codes|possibilities|combinations|options) (are left|are there|are there left|there are|there are left|left|remain)',
      'how many codes (are [still] possible|could it be)',
      'codes left',
    ],
    inGame: codesLeft,
  },
  { name: 'HowManyLeftIntent', samples: ['how many [are] left'], inGame: codesLeft },
  {
    name: 'WhatsLeftIntent',
    samples: ["(what's|what is) [still] possible"],
    inGame: codesLeft,
  },
  {
    name: 'KnownFactsIntent',
    samples: [
      'what do (i|we|you) know [so far|for sure|now]',
      '[tell me] what (i|we) know [so far]',
      'what have (i|we) (learned|learnt|found out|ruled out) [so far]',
      "(what's|what is) certain",
    ],
    inGame: whilePlaying((_, { view }) => tellFacts(view)),
  },
  {
    name: 'HintIntent',
    samples: [
      '[give me|give us|can i have|can we have|can i get|i need|we need|i want|for] (a|another|a bigger|one more) hint',
      '(give me|can i have|i need) a clue',
      "(i'm|i am|we're) stuck",
      'what should (i|we) (guess|try) [next]',
      'suggest a (guess|code)',
    ],
    words: ['hint'],
    inGame: whilePlaying((_, { view }) => giveHint(view)),
  },
  {
    name: 'ReviewIntent',
    samples: [
      'how did (i|we) do',
      'how (i|we) did',
      'how (am i|are we) doing',
      'review (my|our|the) game',
      '(which|what) guess helped [the] most',
      'how many (turns|guesses) would you (need|have needed)',
    ],
    words: ['review'],
    inGame: (_, { view }) => review(view),
  },
  {
    name: 'CoachOnIntent',
    samples: [`[turn|switch] ${COACH} on`, `(turn on|switch on|start|enable) ${COACH}`, 'coach (me|us)'],
    anytime: () => [
      { type: 'remember', profile: { coach: true } },
      say("The coach is on. I'll tell you when a guess can't be the answer, and why."),
    ],
  },
  {
    name: 'CoachOffIntent',
    samples: [
      `[turn|switch] ${COACH} off`,
      `(turn off|switch off|stop|disable) ${COACH}`,
      'no [more] (coach|coaching)',
    ],
    anytime: () => [{ type: 'remember', profile: { coach: false } }, say('The coach is off.')],
  },
];
