import { heardNumber, miss, move, say, shortChoice, type Intents, type Slots } from '../../../game';
import { codeOf, type Size } from '../rules/code';
import { hasTried, today } from '../rules/days';
import type { Profile, Types, View } from '../rules/types';
import type { CodeAction, CodeContext, CodeQuestion, CodeVoiceContext } from '.';
import { numberedTurn } from './lines/phrases';
import { recap } from './lines/play';
import { QUESTIONS } from './lines/questions';
import { attemptSpent, historyCard, RECORD_LINES, spokenBests, spokenStats } from './lines/records';
import { heardSize } from './setup';

const TURNS_AT_A_TIME = 10;

export function recountAll(from: string | undefined, { view, screen }: CodeContext): CodeAction[] {
  const start = Math.max((heardNumber(from) ?? 1) - 1, 0);
  const page = view.turns.slice(start, start + TURNS_AT_A_TIME);
  if (page.length === 0) return recountOne(String(start + 1), { view });
  const actions: CodeAction[] = [
    say(...page.flatMap((turn, index) => [numberedTurn(turn, start + index + 1), { pauseMs: 400 }])),
  ];
  if (!screen && start === 0) actions.push({ type: 'card', card: historyCard(view) });
  const left = view.turns.length - start - page.length;
  if (left > 0) {
    const yes: CodeAction[] = [
      { type: 'command', name: 'history', slots: { turnNumber: String(start + page.length + 1) } },
    ];
    actions.push({ type: 'offer', ask: RECORD_LINES.goOn(left), yes });
  }
  return actions;
}

export function recountOne(which: string | undefined, { view }: { view: View }): CodeAction[] {
  const played = view.turns.length;
  // While she guesses, her question holds the only guess so far.
  if (played === 0) return view.proposal ? [] : [say(RECORD_LINES.noTurns)];
  const number = which === 'last' ? played : heardNumber(which);
  if (number === undefined) return [miss(RECORD_LINES.whichTurn)];
  const turn = view.turns[number - 1];
  if (!turn) return [miss(RECORD_LINES.noSuchTurn(number, played))];
  const told = say(numberedTurn(turn, number));
  return view.mode === 'breaker' ? [told] : [move({ type: 'compose', code: codeOf(turn.guess) }), told];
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
  return [say(...spokenBests(found, { slots, colors }))];
}

function isTodaysGame(context: CodeContext): boolean {
  const { day, over } = context.view;
  return day !== null && !over && day >= today(context);
}

function startDaily(context: CodeVoiceContext): CodeAction[] {
  if (hasTried(context.profile, today(context))) return [say(...attemptSpent(context))];
  return [{ type: 'configure', draft: { mode: 'daily' }, buttons: false }];
}

export const DAILY_INTENTS = {
  DailyCodeIntent: {
    starts: true,
    samples: [
      "[play|start|for|do|give me|let's play|let's do|i want to play|can i play|what is] ([the] daily|today's) (code|puzzle|challenge|game)",
      '[play|for] the code of the day',
      '(play|start) [the] daily',
      "(the|today's) (daily|puzzle of the day|one for today)",
    ],
    unmistakable: ['daily (puzzle|challenge)'],
    words: ['daily'],
    resumes: isTodaysGame,
    inGame: (_, context) => (isTodaysGame(context) ? [say(...recap(context))] : startDaily(context)),
    anytime: (_, context) => startDaily(context),
  },
  StatsIntent: {
    samples: [
      '[what are|tell me|read|show me|for] (my|our) (stats|statistics)',
      "[what's|what is|how long is|tell me|for] (my|our) [daily] streak",
      "(what's|what is) (my|our) average",
      'what (my|our) (streak is|stats are)',
      'how many games have (i|we) won',
    ],
    words: ['stats', 'statistics', 'streak'],
    anytime: (_, context) => [say(...spokenStats(context))],
  },
} satisfies Intents<Types>;

export const AFTER_DAILY: CodeQuestion = {
  ...QUESTIONS.afterDaily,
  yes: [{ type: 'again' }],
  no: [{ type: 'stop' }],
  hear: (answer) => shortChoice<CodeAction[]>(answer, [[/\b(same|again|ordinary)\b/, [{ type: 'again' }]]]),
};
