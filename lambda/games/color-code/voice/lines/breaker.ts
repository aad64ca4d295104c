import { counted, numberWord } from '../../../../core/numbers';
import { capitalized, type Speech } from '../../../../game/speech';
import { codeOf, colorName, type Score } from '../../rules/code';
import { firstWrongTurn } from '../../rules/deduction';
import type { BreakerEvent, BreakerRefusal, CodeScene, View } from '../../rules/types';
import { sizeOf, spokenCode, spokenPalette, spokenSize, turnsOf } from './phrases';

export function amount(count: number): string {
  return count === 0 ? 'none' : numberWord(count);
}

/** In the words that players are taught to answer with. */
function shortScore({ exact, misplaced }: Score): string {
  return `${amount(exact)} right, ${amount(misplaced)} misplaced`;
}

export function breakerLines({ type }: BreakerEvent, scene: CodeScene): Speech {
  const { view, vary } = scene;
  // Said back, so that a misheard answer is noticed while one "undo" still mends it.
  const heard = view.turns
    .slice(-1)
    .map((turn) => (view.slots === 1 ? 'Okay.' : `${capitalized(shortScore(turn))}.`));
  switch (type) {
    case 'breaker-started':
      return opening(scene);
    case 'answered':
      return heard;
    case 'contradicted':
      return [...heard, "Hmm, no code fits all of your answers. Say undo, or let's find the mix-up."];
    case 'broken': {
      const slip = wrongTurn(view);
      return [
        { sound: 'win' },
        `${vary('Got it', 'Hooray', 'Yes')}! I cracked your code in ${counted(view.turns.length, 'turn')}.`,
        ...(slip.length > 0 ? ['There was one mix-up, though.', ...slip] : []),
      ];
    }
    case 'disclosed':
      return [`So your code was ${spokenCode(view.code)}.`, ...wrongTurn(view), "That's easy to do!"];
    case 'undone':
      return ["Okay, I've taken that back."];
    case 'called-off':
      return ['Okay, your code stays a secret.'];
  }
}

function opening({ view, profile }: CodeScene): Speech {
  const ready = [`Think of a code with ${counted(view.slots, 'slot')}.`, spokenPalette(view)];
  if (profile.breakerGames > 0 || view.slots === 1) return [...ready, { pauseMs: 3000 }];
  return [
    ...ready,
    'Colors can repeat. After each guess, tell me how many are in the right slot, and how many are misplaced. For more time, say: let me think.',
    { pauseMs: 3000 },
  ];
}

function wrongTurn(view: View): Speech {
  const wrong = view.secret && firstWrongTurn(codeOf(view.secret), turnsOf(view));
  const turn = wrong && view.turns[wrong.turn - 1];
  if (!turn) return [];
  const guessed = `On turn ${numberWord(wrong.turn)} I guessed ${spokenCode(turn.guess)}.`;
  if (view.slots === 1) return [guessed, 'I heard no, but it was right.'];
  return [guessed, `I heard ${shortScore(turn)}, but it was ${shortScore(wrong.right)}.`];
}

export function explainToScorer(refusal: BreakerRefusal): string {
  if (refusal.reason === 'nothing-to-undo') return "There's no answer to take back yet.";
  if (refusal.reason === 'nothing-to-score')
    return 'I have no guess to score. To change your last answer, say undo.';
  const { guess, score } = refusal;
  const heard = `I heard ${shortScore(score)}`;
  const total = score.exact + score.misplaced;
  if (total > guess.length)
    return `${heard}. That makes ${numberWord(total)}, and the code has only ${counted(guess.length, 'slot')}.`;
  if (score.exact === guess.length - 1) return `${heard}, but that color would have no other slot to go to.`;
  return `${heard}, but no code gives that for ${spokenCode(guess.map(colorName))}.`;
}

export function breakerRecap(view: View): Speech {
  if (view.won) return [`I cracked your code in ${counted(view.turns.length, 'turn')}.`];
  if (view.over) return ['I never cracked your code.', ...wrongTurn(view)];
  if (!view.proposal) return ['I was guessing your code, but no code fits all of your answers.'];
  const where = `I'm guessing your code of ${spokenSize(sizeOf(view))}.`;
  // Every other question says the guess itself.
  return view.scoring?.exact === undefined ? [where] : [where, `My guess is ${spokenCode(view.proposal)}.`];
}
