import { counted, heardNumber, numberWord } from '../../../core/numbers';
import { miss, move, say } from '../../../game/actions';
import { capitalized } from '../../../game/speech';
import type { Slots } from '../../../game/voice';
import { codeOf, type Size } from '../rules/code';
import { dayOf, hasTried } from '../rules/days';
import type { CodeAction, CodeHome, CodeIntent, CodeScene, Profile, View } from '../rules/types';
import { numberedTurn, spokenSize } from './lines/phrases';
import { recap } from './lines/play';
import { attemptSpent, spokenStats } from './lines/records';
import { heardSize } from './setup';

const TURNS_AT_A_TIME = 10;
/** A card holds 8,000 characters. */
const TURNS_ON_A_CARD = 100;

const NO_TURNS = 'There are no guesses yet.';

export function recountAll(from: string | undefined, { view, screen }: CodeScene): CodeAction[] {
  const start = Math.max((heardNumber(from) ?? 1) - 1, 0);
  const page = view.turns.slice(start, start + TURNS_AT_A_TIME);
  if (page.length === 0) return recountOne(String(start + 1), { view });
  const actions: CodeAction[] = [
    say(...page.flatMap((turn, index) => [numberedTurn(turn, start + index + 1), { pauseMs: 400 }])),
  ];
  if (!screen && start === 0) actions.push(historyCard(view));
  const left = view.turns.length - start - page.length;
  if (left > 0) {
    const yes: CodeAction[] = [
      { type: 'intent', name: 'HistoryIntent', slots: { turnNumber: String(start + page.length + 1) } },
    ];
    actions.push({ type: 'offer', ask: `That leaves ${counted(left, 'more turn')}. Shall I go on?`, yes });
  }
  return actions;
}

export function recountOne(which: string | undefined, { view }: { view: View }): CodeAction[] {
  const played = view.turns.length;
  if (played === 0) return [say(NO_TURNS)];
  const number = which === 'last' ? played : heardNumber(which);
  if (number === undefined) return [miss("I didn't catch which turn.")];
  const turn = view.turns[number - 1];
  if (!turn) return [miss(`There's no turn ${numberWord(number)}. We've had ${counted(played, 'turn')}.`)];
  const told = say(numberedTurn(turn, number));
  return view.mode === 'breaker' ? [told] : [move({ type: 'compose', code: codeOf(turn.guess) }), told];
}

function historyCard({ turns }: View): CodeAction {
  const lines = turns.map(
    ({ guess, exact, misplaced }, index) =>
      `${index + 1}. ${guess.join(' ')}: ${exact} right slot, ${misplaced} wrong slot`,
  );
  return { type: 'card', card: { title: 'Guesses so far', text: lines.slice(-TURNS_ON_A_CARD).join('\n') } };
}

/** For a named size, else the current one, else all. Naming only slots or only colors narrows the list. */
export function tellBests(heard: Slots, { bests }: Profile, current?: Size): CodeAction[] {
  const { size: named, problems } = heardSize(heard);
  if (problems.length > 0) return problems.map(miss);
  const { slots, colors } = Object.keys(named).length > 0 ? named : (current ?? {});
  const found = Object.entries(bests)
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([name, turns = 0]) => ({ slots: Number(name[0]), colors: Number(name[2]), turns }))
    .filter((best) => best.slots === (slots ?? best.slots) && best.colors === (colors ?? best.colors));
  const [only] = found;
  if (!only) {
    const which =
      slots && colors ? ` for ${spokenSize({ slots, colors })}` : slots || colors ? ' for that size' : '';
    return [say(`You have no best score${which} yet.`)];
  }
  if (found.length === 1)
    return [say(`Your best for ${spokenSize(only)} is ${counted(only.turns, 'turn')}.`)];
  return [
    say(
      'Here are your best scores.',
      ...found.map((best) => `${capitalized(spokenSize(best))}: ${counted(best.turns, 'turn')}.`),
    ),
  ];
}

function isTodaysGame({ view, now }: CodeScene): boolean {
  return view.day === dayOf(now) && !view.over;
}

function startDaily(home: CodeHome): CodeAction[] {
  if (hasTried(home.profile, dayOf(home.now))) return [say(...attemptSpent(home))];
  return [{ type: 'configure', draft: { mode: 'daily' }, buttons: false }];
}

export const DAILY_INTENTS: CodeIntent[] = [
  {
    name: 'DailyCodeIntent',
    samples: [
      "[play|start|for|do|give me|let's play|let's do|i want to play|can i play] ([the] daily|today's) (code|puzzle|challenge|game)",
      '[play|for] the code of the day',
      '(play|start) [the] daily',
    ],
    words: ['daily'],
    resumes: isTodaysGame,
    inGame: (_, scene) => (isTodaysGame(scene) ? [say(...recap(scene))] : startDaily(scene)),
    anytime: (_, home) => startDaily(home),
  },
  {
    name: 'StatsIntent',
    samples: [
      '[what are|tell me|read|show me|for] (my|our) (stats|statistics)',
      "[what's|what is|how long is|tell me|for] (my|our) [daily] streak",
      "(what's|what is) (my|our) average",
      'what (my|our) (streak is|stats are)',
      'how many games have (i|we) won',
    ],
    words: ['stats', 'statistics', 'streak'],
    anytime: (_, home) => [say(...spokenStats(home))],
  },
];
