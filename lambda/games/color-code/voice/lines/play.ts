import { move, say } from '../../../../game/actions';
import { counted, numberWord } from '../../../../core/numbers';
import type { Speech } from '../../../../game/speech';
import { breakerLines, breakerRecap, explainToScorer } from './breaker';
import { codeOf } from '../../rules/code';
import { streakNews } from './records';
import { numberedTurn, sizeOf, spokenCode, spokenPalette, spokenSize, spokenTurn } from './phrases';
import { MOST_TURNS, type CodeAction, type CodeScene, type Types } from '../../rules/types';

export function narrate(events: Types['event'][], scene: CodeScene): Speech {
  return events.flatMap((event) => linesFor(event, scene));
}

function linesFor(event: Types['event'], scene: CodeScene): Speech {
  const { view, vary } = scene;
  switch (event.type) {
    case 'started':
      return opening(scene);
    case 'scored':
      return view.turns.slice(-1).map(spokenTurn);
    case 'won':
      return [
        { sound: 'win' },
        `${vary('Yes', "That's it", 'You got it')}: ${spokenCode(view.code)}!`,
        `You cracked it in ${counted(event.turns, 'turn')}.`,
        comparedWithBest(event.turns, scene),
        ...(event.day ? streakNews(event.day, scene) : []),
        ...(scene.profile.coach ? ['You can ask me: how did I do?'] : []),
      ];
    case 'revealed':
      return [`The code was ${spokenCode(view.secret ?? [])}.`];
    default:
      return breakerLines(event, scene);
  }
}

function opening({ view, profile }: CodeScene): Speech {
  const slots = counted(view.slots, 'slot');
  const ready = view.day
    ? `Here's today's code, the same for everyone. It has ${slots}.`
    : `I've hidden a code of ${slots}.`;
  if (profile.started > 0 || view.slots === 1) return [ready, spokenPalette(view)];
  const rule =
    "Colors can repeat. I'll tell you how many are in the right slot, and how many in the wrong slot.";
  return [ready, spokenPalette(view), rule];
}

function comparedWithBest(turns: number, { view }: CodeScene): string {
  const { best } = view;
  if (view.hinted) return "With a hint, it doesn't count for a best score.";
  if (best === null) return `That's your first best score for ${spokenSize(sizeOf(view))}.`;
  if (turns < best) return `That's a new best score! It was ${numberWord(best)}.`;
  return turns === best ? 'That ties your best score.' : `Your best is ${numberWord(best)}.`;
}

export function explain(refusal: Types['refusal']): string {
  switch (refusal.reason) {
    case 'over':
      return 'That game is over.';
    case 'not-a-code':
      return "That code doesn't fit this game.";
    case 'already-guessed':
      return `You already tried that on turn ${numberWord(refusal.turn)}.`;
    case 'too-many-turns':
      return `A game can't go past ${numberWord(MOST_TURNS)} turns.`;
    case 'daily-spent':
      return "You've already had your try at today's code.";
    case 'other-mode':
      return "That isn't part of this game.";
    default:
      return explainToScorer(refusal);
  }
}

export function onRefusal(refusal: Types['refusal'], { view }: CodeScene): CodeAction[] | undefined {
  const turn = refusal.reason === 'already-guessed' && view.turns[refusal.turn - 1];
  if (!turn) return undefined;
  return [move({ type: 'compose', code: codeOf(turn.guess) }), say(explain(refusal), spokenTurn(turn))];
}

export function recap({ view }: CodeScene): Speech {
  if (view.mode === 'breaker') return breakerRecap(view);
  const { turns } = view;
  if (view.over) {
    return [
      view.won
        ? `You cracked the code in ${counted(turns.length, 'turn')}.`
        : `The code was ${spokenCode(view.secret ?? [])}.`,
    ];
  }
  const which = view.day ? ' of the daily code' : `, with ${spokenSize(sizeOf(view))}`;
  const where = `You're on turn ${numberWord(turns.length + 1)}${which}.`;
  return turns.length === 0 ? [where, spokenPalette(view)] : [where];
}

/** What a player most needs to have heard. */
export function latestNews({ view }: CodeScene): Speech {
  const last = view.turns.at(-1);
  return [last ? numberedTurn(last, view.turns.length) : spokenPalette(view)];
}
